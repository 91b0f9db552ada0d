-- The board's window, and what it shows.

local picture = require("snakels.board.picture")
local server = require("snakels.server")

local namespace = vim.api.nvim_create_namespace("snakels.board")
local min_width = 44

local highlight_links = {
  SnakeBean = "String",
  SnakeBlame = "DiagnosticInfo",
  SnakeBody = "Function",
  SnakeCursor = "Search",
  SnakeError = "DiagnosticError",
  SnakeFloor = "NonText",
  SnakeHead = "Title",
  SnakeLocked = "Type",
  SnakeRoute = "Comment",
  SnakeRuler = "LineNr",
  SnakeWall = "Pmenu",
  SnakeWarning = "DiagnosticWarn",
}

---A gesture that takes two key presses, between the two.
---@class snakels.Sketch
---@field kind "move"|"key"|"snake"
---@field cells snakels.Cell[]
---@field prompt string

---@class snakels.View
---@field buf integer
---@field win integer
---@field source snakels.Source
---@field board? snakels.Board
---@field step integer how far the replay has come
---@field player? uv.uv_timer_t set while the replay plays
---@field sketch? snakels.Sketch
---@field private asked integer counts requests, so that only the last reply is shown
---@field private fitted integer the width that the window was last given
local View = { name = "snakels://board" }
View.__index = View

---Opens a split beside the current window, without entering it.
---@param source snakels.Source
---@return snakels.View
function View.open(source)
  for group, link in pairs(highlight_links) do
    vim.api.nvim_set_hl(0, group, { link = link, default = true })
  end
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buf, View.name)
  vim.bo[buf].buftype = "acwrite"
  vim.bo[buf].bufhidden = "wipe"
  vim.bo[buf].modifiable = false
  vim.bo[buf].undolevels = -1
  local win = vim.api.nvim_open_win(buf, false, { split = "right", width = min_width })
  -- Not the "minimal" style, which would stay with the window if it outlived the board.
  vim.api.nvim_win_call(win, function()
    vim.cmd(
      "setlocal winfixbuf winfixwidth nowrap nonumber norelativenumber nocursorline nocursorcolumn nolist nospell"
    )
    vim.cmd("setlocal signcolumn=no foldcolumn=0 colorcolumn= statuscolumn=")
  end)
  return setmetatable({ buf = buf, win = win, source = source, step = 0, asked = 0, fitted = min_width }, View)
end

---@return boolean
function View:is_open()
  return vim.api.nvim_buf_is_valid(self.buf) and vim.api.nvim_win_is_valid(self.win)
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
  ---@diagnostic disable-next-line: param-type-mismatch -- Neovim's types know only the standard methods.
  client:request("snakels/board", self.source:params(client), function(err, board)
    if not err and asked == self.asked then
      self:show(board)
    end
  end, self.source.buf)
end

---Asks for the board and waits, so that the next key acts on the new one.
function View:refresh_now()
  self.asked = self.asked + 1
  local client = server.client(self.source.buf)
  self:show(client and server.ask(self.source.buf, "snakels/board", self.source:params(client)))
end

---Asks what a gesture does to the text. A refusal is shown, and gives nil.
---@param gesture snakels.Gesture
---@param board? snakels.Board the board that the user saw, if it may have changed since
---@return lsp.TextEdit[]?
function View:edits(gesture, board)
  local buf = self.source.buf
  local version = vim.lsp.util.buf_versions[buf]
  local seen = board or self.board or { uri = vim.uri_from_bufnr(buf), version = version, case = 0 }
  local edits = server.ask(buf, "snakels/gesture", {
    textDocument = { uri = seen.uri, version = seen.version },
    case = seen.case,
    gesture = gesture,
  })
  return vim.lsp.util.buf_versions[buf] == seen.version and edits or nil
end

---@private
---@param board? snakels.Board
function View:show(board)
  local old = self.board
  self.board = board
  self.source.case = board and board.case or self.source.case
  local same_case = old and board and old.uri == board.uri and old.case == board.case
  if not (old and board and same_case and old.version == board.version) then
    self.sketch = nil
    self:rewind()
  elseif not vim.deep_equal(old.answer.path, board.answer.path) then
    self:rewind()
  end
  if board and self:is_open() then
    self:fit(board)
  end
  self:draw()
  if board and not same_case and self:is_open() then
    self:move_to(board.cursor[1] or board.snake[1] or { row = 1, col = 1 })
  elseif board and board.cursor[1] and self:is_open() and vim.api.nvim_get_current_win() ~= self.win then
    self:move_to(board.cursor[1])
  end
end

---Resizes only when the board's width changes, so that the user's own size lasts.
---@private
---@param board snakels.Board
function View:fit(board)
  local width = math.max(min_width, math.min(picture.width(board) + 1, math.floor(vim.o.columns * 0.6)))
  if width ~= self.fitted then
    self.fitted = width
    vim.api.nvim_win_set_width(self.win, width)
  end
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
  local board = self.board
  if not board then
    return server.client(self.source.buf) and "No case yet: a starts a level" or "No level to show"
  end
  local answer = self.step > 0 and ("Step %d of %d"):format(self.step, #board.answer.path) or board.answer.title
  return ("Case %d of %d: %s"):format(board.case, board.cases, answer)
end

---The bar names the cursor's cell too, since a large board scrolls its numbering away.
function View:draw_bar()
  local cell = self.board and self:cell()
  local where = cell and (" %d %d"):format(cell.row, cell.col) or ""
  local title = vim.fn.strcharpart(self:title(), 0, vim.api.nvim_win_get_width(self.win) - #where)
  vim.wo[self.win][0].winbar = title:gsub("%%", "%%%%") .. "%=" .. where
end

function View:draw()
  if not self:is_open() then
    return
  end
  local width = vim.api.nvim_win_get_width(self.win)
  local drawn = self.board and picture.draw(self.board, self.step, self.sketch, width)
    or { lines = {}, highlights = {} }
  vim.bo[self.buf].modifiable = true
  vim.api.nvim_buf_clear_namespace(self.buf, namespace, 0, -1)
  vim.api.nvim_buf_set_lines(self.buf, 0, -1, true, drawn.lines)
  vim.bo[self.buf].modifiable = false
  vim.bo[self.buf].modified = false
  for _, span in ipairs(drawn.highlights) do
    vim.api.nvim_buf_set_extmark(self.buf, namespace, span.line, span.first, {
      end_col = span.last,
      hl_group = span.group,
    })
  end
  self:draw_bar()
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
  return self:clamp(picture.cell_at(vim.api.nvim_win_get_cursor(self.win)))
end

---@param cell snakels.Cell
function View:move_to(cell)
  vim.api.nvim_win_set_cursor(self.win, picture.position_of(self:clamp(cell)))
  self:draw_bar()
end

return View
