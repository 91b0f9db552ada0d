-- What the board shows, kept up with the text. The keys change it, and then draw.

local Window = require("snakels.board.window")
local picture = require("snakels.board.picture")
local play = require("snakels.board.play")
local server = require("snakels.server")
local whatif = require("snakels.board.whatif")

-- No request that we wait for waits for the solver, so this is only a safeguard.
local timeout_ms = 10000
local outdated = vim.lsp.protocol.ErrorCodes.ContentModified

---An unfinished stroke.
---@class snakels.Sketch
---@field tool snakels.Tool
---@field points snakels.Cell[] where the cursor has been
---@field cells snakels.Segment[] the server's preview
---@field prompt string

---@class snakels.View
---@field board? snakels.Board
---@field sketch? snakels.Sketch
---@field whatif? snakels.WhatIfMode
---@field game? snakels.Play set in play mode
---@field replayed? snakels.Play set during a replay
---@field notice? string what came of the last key
---@field window snakels.Window
---@field source snakels.Source
---@field step integer how far the replay has come; `replayed` follows when the server replies
---@field player? integer a timer, while the replay plays
---@field private notice_version? integer of the text when the notice was given
---@field private pending table<string, integer?> by method, the id of the request under way
local View = {}
View.__index = View

---@param source snakels.Source
---@return snakels.View
function View.open(source)
  return setmetatable({ window = Window.open(), source = source, step = 0, pending = {} }, View)
end

---Adds the text's version and the case to parameters that name no document.
---@private
---@param params table
---@param board? snakels.Board the board that the user saw, if it may have changed since
---@return table
function View:params(params, board)
  if params.textDocument then
    return params
  end
  local seen = board or self.board
  local document = seen and { uri = seen.uri, version = seen.version } or self.source:document()
  return vim.tbl_extend("error", params, { textDocument = document, case = seen and seen.case or 0 })
end

---@param method string
function View:cancel(method)
  local client, id = server.client(self.source.buf), self.pending[method]
  if id and client and client.requests[id] then
    client:cancel_request(id)
  end
  self.pending[method] = nil
end

---Sends a request in place of any earlier one of its method, and waits. A failure is shown, and gives nil.
---@param method string
---@param params table
---@param board? snakels.Board the board that the user saw, if it may have changed since
---@return any
function View:ask(method, params, board)
  self:cancel(method)
  local client = server.client(self.source.buf)
  local reply = client and client:request_sync(method, self:params(params, board), timeout_ms, self.source.buf)
    or { err = { message = "the server did not answer" } }
  if reply.err then
    self:say(
      reply.err.code == outdated and "The text changed first, so nothing was done. Try again." or reply.err.message
    )
  end
  return reply.result
end

---Puts a notice under the grid until the next key or edit. In the command line, a long one would wait for Enter.
---@param notice? string
function View:say(notice)
  self.notice_version = self.source:document().version
  if notice ~= self.notice then
    self.notice = notice
    self:draw()
  end
end

---Like ask, without waiting. A reply about an outdated text is dropped: the next board asks again.
---@param method string
---@param params table
---@param callback fun(err?: lsp.ResponseError, result: any)
function View:request(method, params, callback)
  self:cancel(method)
  local client, id = server.client(self.source.buf), nil
  local function on_reply(err, result)
    if self.pending[method] == id and not (err and err.code == outdated) and self.window:is_open() then
      callback(err, result)
    end
  end
  id = client and select(2, client:request(method, self:params(params), on_reply, self.source.buf))
  self.pending[method] = id
end

---Asks for the board, and shows it when it comes.
---@param wait? boolean so that the next key acts on the new board
function View:refresh(wait)
  local client = server.client(self.source.buf)
  if not client then
    self:cancel("snakels/board")
    self:show(nil)
  elseif wait then
    self:show(self:ask("snakels/board", self.source:params(client)))
  else
    self:request("snakels/board", self.source:params(client), function(err, board)
      if not err then
        self:show(board)
      end
    end)
  end
end

---Shows a case. If it is another one, the text's cursor goes there too.
---@param place snakels.Place
function View:go_to(place)
  local old = self.board
  self.source.place = place
  self:refresh(true)
  if self.board and self.board.case ~= (old and old.case) then
    self.source:put_cursor(self.board.header.start.line)
    self:refresh(true)
  elseif place.position then
    self:refresh(true) -- to mark what the cursor's line names, and not that position's
  end
end

---Has the server turn a gesture into edits, and applies them.
---A slow one replies with its progress, and goes on for as long as it is asked for again.
---@param gesture snakels.Gesture
---@param board? snakels.Board the board that the user saw, if it may have changed since
function View:edit(gesture, board)
  local params = self:params({ gesture = gesture }, board)
  ---@param err? lsp.ResponseError
  ---@param result? snakels.EditResult
  local function on_reply(err, result)
    if err then
      self:say(err.message)
    elseif not result or not vim.deep_equal(params.textDocument, self.source:document()) then
      return
    elseif result.progress then
      self:say(result.progress .. " (<Esc> cancels)")
      self:request("snakels/edit", params, on_reply)
    elseif self.source:apply(result.edits) then
      self:set_sketch(nil)
      self:go_to({ case = result.case })
      self:say(result.note)
    end
  end
  on_reply(nil, self:ask("snakels/edit", params))
end

---Undoes or redoes, and shows the case that this changed.
---@param command "undo"|"redo"
function View:history(command)
  local position = self.source:history(command)
  self:go_to(position and { bookmark = self.source.place.bookmark, position = position } or self.source.place)
end

---Takes a new board. A game lasts as long as its case is shown, and a sketch until the text changes.
---@private
---@param board? snakels.Board
function View:show(board)
  if not self.window:is_open() then
    return
  end
  local old = self.board or {}
  self.board = board
  if board then
    self.source.place = { case = board.case, bookmark = board.bookmark }
  end
  local same_case = board and board.uri == old.uri and board.case == old.case
  if board and not same_case and self.game and self.game.route ~= "" and not self.game.won then
    self.notice = ("The board went to case %d, so that game is over."):format(board.case)
    self.notice_version = board.version
  elseif board and not (same_case and board.version == self.notice_version) then
    self.notice = nil
  end
  if not (board and same_case and board.stamp == old.stamp) then
    self.sketch = board and same_case and board.version == old.version and self.sketch or nil
    self.game = same_case and self.game or nil
    self:rewind()
    whatif.refresh(self)
    if self.game then
      play.refresh(self)
    end
  end
  self:draw()
  if board and not same_case then
    self:move_to(board.cursor[1] or board.snake[1] or { row = 1, col = 1 })
  elseif board and board.cursor[1] and vim.api.nvim_get_current_win() ~= self.window.win then
    self:move_to(board.cursor[1])
  end
end

---@param sketch? snakels.Sketch
function View:set_sketch(sketch)
  self.sketch = sketch
  self:rewind()
  whatif.refresh(self)
  self:draw()
end

function View:pause()
  if self.player then
    vim.fn.timer_stop(self.player)
    self.player = nil
  end
end

function View:rewind()
  self:pause()
  self:cancel("snakels/play")
  self.step, self.replayed = 0, nil
end

---The bar names the cursor's cell, and gives its key or its answer on the map: a large board has no room for those.
function View:draw_bar()
  local board = self.board
  if not board then
    self.window:set_bar(server.client(self.source.buf) and "No case yet: a starts a level" or "No level to show", "")
    return
  end
  local state = self.game and ("Playing, step %d"):format(#self.game.route)
    or self.replayed and ("Step %d of %d"):format(#self.replayed.route, #board.answer.path)
    or board.answer.summary
  local cell = self:cell()
  local outcome, bean = self.whatif and picture.find(self.whatif.map.cells, cell), picture.find(board.beans, cell)
  local detail = outcome and ": " .. outcome.label or bean and bean.key and ": key " .. bean.key or ""
  local title = ("Case %d of %d: %s"):format(board.case, board.cases, state)
  self.window:set_bar(title, (" %d %d%s"):format(cell.row, cell.col, detail))
end

function View:draw()
  if self.window:is_open() then
    self.window:show(self)
    self:draw_bar()
  end
end

---The nearest cell that is on the board.
---@param cell snakels.Cell
---@return snakels.Cell
function View:clamp(cell)
  local board = assert(self.board)
  return { row = math.max(1, math.min(cell.row, board.height)), col = math.max(1, math.min(cell.col, board.width)) }
end

---The cell under the board's cursor, or the nearest one.
---@return snakels.Cell
function View:cell()
  return self:clamp(self.window:cell())
end

---@param cell snakels.Cell
function View:move_to(cell)
  self.window:move_to(self:clamp(cell))
  self:draw_bar()
end

return View
