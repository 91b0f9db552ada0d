-- What the board shows, kept up with the text. The keys change it, and then draw.

local Window = require("snakels.board.window")
local picture = require("snakels.board.picture")
local server = require("snakels.server")
local whatif = require("snakels.board.whatif")

---A gesture that takes two key presses, between the two.
---@class snakels.Sketch
---@field kind "move"|"key"|"snake"
---@field cells snakels.Cell[]
---@field prompt string

---@class snakels.View
---@field window snakels.Window
---@field source snakels.Source
---@field board? snakels.Board
---@field step integer how far the replay has come
---@field player? uv.uv_timer_t set while the replay plays
---@field sketch? snakels.Sketch
---@field survey? snakels.Survey set while the what-if switch is on
---@field game? snakels.Play set in play mode
---@field cancel_hint? fun() set while a hint is being searched for
---@field private asked integer counts requests, so that only the last reply is shown
local View = {}
View.__index = View

---@param source snakels.Source
---@return snakels.View
function View.open(source)
  return setmetatable({ window = Window.open(), source = source, step = 0, asked = 0 }, View)
end

---Asks for the board, and shows it when it comes.
function View:refresh()
  self.asked = self.asked + 1
  local asked = self.asked
  local client = server.client(self.source.buf)
  if not client then
    self:show(nil)
    return
  end
  server.request(client, self.source.buf, "snakels/board", self.source:params(client), function(err, board)
    if not err and asked == self.asked then
      self:show(board)
    end
  end)
end

---Asks for the board and waits, so that the next key acts on the new one.
function View:refresh_now()
  self.asked = self.asked + 1
  local client = server.client(self.source.buf)
  self:show(client and server.ask(self.source.buf, "snakels/board", self.source:params(client)))
end

---Adds the text's version and the case to a request's own parameters.
---@param params table
---@param board? snakels.Board the board that the user saw, if it may have changed since
---@return table
function View:params(params, board)
  local buf = self.source.buf
  local seen = board or self.board or { version = vim.lsp.util.buf_versions[buf], case = 0 }
  local document = { uri = seen.uri or vim.uri_from_bufnr(buf), version = seen.version }
  return vim.tbl_extend("error", params, { textDocument = document, case = seen.case })
end

---Asks what a gesture does to the text. A refusal is shown, and gives nil.
---@param gesture snakels.Gesture
---@param board? snakels.Board the board that the user saw, if it may have changed since
---@return lsp.TextEdit[]?
function View:edits(gesture, board)
  local buf, params = self.source.buf, self:params({ gesture = gesture }, board)
  local edits = server.ask(buf, "snakels/gesture", params)
  local now = { uri = vim.uri_from_bufnr(buf), version = vim.lsp.util.buf_versions[buf] }
  return vim.deep_equal(params.textDocument, now) and edits or nil
end

---Whether there are two boards, and they agree on a field.
---@param a? snakels.Board
---@param b? snakels.Board
---@param ... string the keys that lead to the field
---@return boolean
local function alike(a, b, ...)
  return a ~= nil and b ~= nil and vim.deep_equal(vim.tbl_get(a, ...), vim.tbl_get(b, ...))
end

---Takes a new board. A half-made gesture and a game last only while the case and its text do.
---@private
---@param board? snakels.Board
function View:show(board)
  if not self.window:is_open() then
    return
  end
  local old = self.board
  self.board = board
  self.source.case = board and board.case or self.source.case
  local same_case = alike(old, board, "uri") and alike(old, board, "case")
  if not (same_case and alike(old, board, "version")) then
    self.sketch, self.game = nil, nil
    self:rewind()
  elseif not alike(old, board, "answer", "path") then
    self:rewind()
  end
  whatif.refresh(self)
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
    self.player:close()
    self.player = nil
  end
end

function View:rewind()
  self:pause()
  self.step = 0
end

---@private
---@return string
function View:title()
  local board = assert(self.board)
  local state = board.answer.title
  if self.game then
    state = ("Playing, step %d"):format(#self.game.route)
  elseif self.step > 0 then
    state = ("Step %d of %d"):format(self.step, #board.answer.path)
  end
  return ("Case %d of %d: %s"):format(board.case, board.cases, state)
end

---The bar names the cursor's cell, and gives its number on the map: a large board has room for neither.
function View:draw_bar()
  if not self.board then
    self.window:set_bar(server.client(self.source.buf) and "No case yet: a starts a level" or "No level to show", "")
    return
  end
  local cell = self:cell()
  local outcome = self.survey and picture.find(self.survey.map.cells, cell)
  local label = outcome and ": " .. picture.label(outcome) or ""
  self.window:set_bar(self:title(), (" %d %d%s"):format(cell.row, cell.col, label))
end

---The board counts as modified while its level is, so that :update and :xit save.
function View:copy_modified()
  local level = self.source.buf
  vim.bo[self.window.buf].modified = vim.api.nvim_buf_is_loaded(level) and vim.bo[level].modified
end

function View:draw()
  if self.window:is_open() then
    self.window:show(
      self.board
        and { board = self.board, step = self.step, sketch = self.sketch, survey = self.survey, game = self.game }
    )
    self:draw_bar()
    self:copy_modified()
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
