-- The board's window and buffer: it shows a picture, and has a cursor on a cell.

local picture = require("snakels.board.picture")

local namespace = vim.api.nvim_create_namespace("snakels.board")
local min_width = 44
local min_text_width = 20

local highlight_links = {
  SnakeBean = "String",
  SnakeBest = "IncSearch",
  SnakeBlame = "DiagnosticInfo",
  SnakeBody = "Function",
  SnakeCursor = "Search",
  SnakeError = "DiagnosticError",
  SnakeFacts = "Comment",
  SnakeFloor = "NonText",
  SnakeHead = "Title",
  SnakeIdle = "NonText",
  SnakeLeg = "WarningMsg",
  SnakeLocked = "Type",
  SnakeLonger = "DiagnosticOk",
  SnakeRoute = "Comment",
  SnakeRuler = "LineNr",
  SnakeShorter = "DiagnosticInfo",
  SnakeWall = "Pmenu",
  SnakeWarning = "DiagnosticWarn",
}

-- What a window or a buffer would inherit from the user's options, and the grid cannot bear.
local options = {
  "buftype=acwrite nomodifiable undolevels=-1 winfixbuf winfixwidth",
  "bufhidden=hide", -- under "wipe", unsaved changes would keep the window from closing
  "nonumber norelativenumber signcolumn=no foldcolumn=0 statuscolumn=",
  "nowrap nofoldenable norightleft nolist nospell nocursorline nocursorcolumn colorcolumn=",
  "noscrollbind nocursorbind scrolloff=0 sidescrolloff=0",
}

---@param text string
---@param width integer columns
---@return string
local function shorten(text, width)
  if vim.fn.strdisplaywidth(text) <= width then
    return text
  end
  return vim.fn.printf("%." .. math.max(width - 3, 1) .. "S...", text)
end

---@class snakels.Window
---@field buf integer
---@field win integer
---@field private cell_width integer in the picture that is shown
---@field private echoed string
---@field private fitted integer the width that the window was last given
local Window = { name = "snakels://board" }
Window.__index = Window

---Opens a split beside the current window, without entering it.
---@return snakels.Window
function Window.open()
  for group, link in pairs(highlight_links) do
    vim.api.nvim_set_hl(0, group, { link = link, default = true })
  end
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buf, Window.name)
  local win = vim.api.nvim_open_win(buf, false, { split = "right", width = min_width })
  -- Not the "minimal" style, which would stay with the window if it outlived the board.
  vim.fn.win_execute(win, "setlocal " .. table.concat(options, " "))
  return setmetatable({ buf = buf, win = win, cell_width = 1, fitted = min_width, echoed = "" }, Window)
end

---Of several windows on the board, `win` follows the one that the user is in.
---@return boolean
function Window:is_open()
  local windows = vim.fn.win_findbuf(self.buf)
  self.win = vim.iter({ vim.api.nvim_get_current_win(), self.win, windows[1] }):find(function(win)
    return vim.list_contains(windows, win)
  end) or -1
  return self.win ~= -1
end

---Resizes only when the grid's width changes, so that the user's own size lasts.
---@private
---@param view snakels.View
---@return integer room the columns for the picture
function Window:fit(view)
  -- The user's autocommands may turn the line numbers on again.
  local gutter = vim.fn.getwininfo(self.win)[1].textoff
  local most = vim.o.columns - min_text_width - 1
  local width = view.board and picture.measure(view, most - gutter) or 0
  width = math.max(math.min(width + gutter, most), min_width)
  if width ~= self.fitted then
    self.fitted = width
    vim.api.nvim_win_set_width(self.win, width)
  end
  return vim.api.nvim_win_get_width(self.win) - gutter
end

---@private
---@param lines snakels.Chunk[][]
function Window:set_lines(lines)
  local texts, spans = {}, {}
  for i, chunks in ipairs(lines) do
    texts[i] = ""
    for _, chunk in ipairs(chunks) do
      table.insert(spans, { i - 1, #texts[i], { end_col = #texts[i] + #chunk[1], hl_group = chunk[2] } })
      texts[i] = texts[i] .. chunk[1]
    end
  end
  local bo, modified = vim.bo[self.buf], vim.bo[self.buf].modified
  bo.modifiable = true
  vim.api.nvim_buf_clear_namespace(self.buf, namespace, 0, -1)
  vim.api.nvim_buf_set_lines(self.buf, 0, -1, true, texts)
  bo.modifiable, bo.modified = false, modified
  for _, span in ipairs(spans) do
    vim.api.nvim_buf_set_extmark(self.buf, namespace, unpack(span))
  end
end

---@param view snakels.View
function Window:show(view)
  local cell, room = self:cell(), self:fit(view)
  local drawn = picture.draw(view, room)
  self:set_lines(drawn.lines)
  self.cell_width = drawn.cell_width
  if view.board and picture.measure(view, room) <= room then
    vim.fn.win_execute(self.win, "call winrestview({ 'leftcol': 0 })")
  end
  self:move_to(cell)
  self:echo(drawn.headline)
end

---A tall board pushes its notes out of sight, so the command line stands in.
---@private
---@param headline? { text: string, line: integer }
function Window:echo(headline)
  local text = headline and headline.line > vim.fn.line("w$", self.win) and headline.text or ""
  if text ~= self.echoed and vim.api.nvim_get_current_win() == self.win then
    self.echoed = text
    vim.cmd.redraw()
    vim.api.nvim_echo({ { shorten(text, vim.v.echospace) } }, false, {})
  end
end

---@param title string cut short if need be
---@param corner string
function Window:set_bar(title, corner)
  local room = vim.api.nvim_win_get_width(self.win) - vim.fn.strdisplaywidth(corner)
  vim.wo[self.win][0].winbar = shorten(title, room):gsub("%%", "%%%%") .. "%=" .. corner
end

---The cell at the cursor, which may be off the board.
---@param mark? "v" for the other end of the selection
---@return snakels.Cell
function Window:cell(mark)
  local position = vim.api.nvim_win_call(self.win, function()
    return vim.fn.getcharpos(mark or ".")
  end)
  return picture.cell_at(position[2], position[3], self.cell_width)
end

---@param cell snakels.Cell
function Window:move_to(cell)
  local line, character = picture.position_of(cell, self.cell_width)
  vim.api.nvim_win_call(self.win, function()
    vim.fn.setcursorcharpos(math.min(line, vim.fn.line("$")), math.max(character, 1))
  end)
end

return Window
