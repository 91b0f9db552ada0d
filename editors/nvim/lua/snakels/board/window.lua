-- The board's window and buffer: it shows a picture, and has a cursor on a cell.

local picture = require("snakels.board.picture")

local namespace = vim.api.nvim_create_namespace("snakels.board")
local min_width = 44
local min_text_width = 20

local highlight_links = {
  SnakeBean = "String",
  SnakeBlame = "DiagnosticInfo",
  SnakeBody = "Function",
  SnakeCursor = "Search",
  SnakeError = "DiagnosticError",
  SnakeFloor = "NonText",
  SnakeHead = "Title",
  SnakeLocked = "Type",
  SnakeLonger = "DiagnosticOk",
  SnakeRoute = "Comment",
  SnakeRuler = "LineNr",
  SnakeSame = "NonText",
  SnakeShorter = "DiagnosticInfo",
  SnakeWall = "Pmenu",
  SnakeWarning = "DiagnosticWarn",
}

---@param text string
---@param width integer
---@return string
local function shorten(text, width)
  return vim.fn.strchars(text) <= width and text or vim.fn.strcharpart(text, 0, width - 1) .. "…"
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
  vim.bo[buf].buftype = "acwrite"
  -- Not "wipe", under which the level's unsaved changes would keep the window from closing.
  vim.bo[buf].bufhidden = "hide"
  vim.bo[buf].modifiable = false
  vim.bo[buf].undolevels = -1
  local win = vim.api.nvim_open_win(buf, false, { split = "right", width = min_width })
  -- Not the "minimal" style, which would stay with the window if it outlived the board.
  vim.api.nvim_win_call(win, function()
    vim.cmd("setlocal winfixbuf winfixwidth nowrap nolist nospell nocursorline nocursorcolumn colorcolumn=")
    vim.cmd("setlocal nonumber norelativenumber signcolumn=no foldcolumn=0 statuscolumn=")
  end)
  return setmetatable({ buf = buf, win = win, cell_width = picture.narrow, fitted = min_width, echoed = "" }, Window)
end

---@return boolean
function Window:is_open()
  return vim.api.nvim_buf_is_valid(self.buf) and vim.api.nvim_win_is_valid(self.win)
end

---Resizes only when the picture's width changes, so that the user's own size lasts.
---Only a map's numbers may take more than three fifths of the screen.
---@private
---@param scene snakels.Scene
function Window:fit(scene)
  local cell_width = picture.cell_width(scene, vim.o.columns - min_text_width)
  local width = picture.width(scene.board, cell_width)
  if cell_width == picture.narrow then
    width = math.min(width + 1, math.floor(vim.o.columns * 0.6))
  end
  width = math.max(width, min_width)
  if width ~= self.fitted then
    self.fitted = width
    vim.api.nvim_win_set_width(self.win, width)
  end
end

---@param scene? snakels.Scene
function Window:show(scene)
  local cell = self:cell()
  local drawn = { lines = {}, highlights = {}, cell_width = picture.narrow }
  if scene then
    self:fit(scene)
    drawn = picture.draw(scene, vim.api.nvim_win_get_width(self.win))
  end
  vim.bo[self.buf].modifiable = true
  vim.api.nvim_buf_clear_namespace(self.buf, namespace, 0, -1)
  vim.api.nvim_buf_set_lines(self.buf, 0, -1, true, drawn.lines)
  vim.bo[self.buf].modifiable = false
  for _, span in ipairs(drawn.highlights) do
    vim.api.nvim_buf_set_extmark(self.buf, namespace, span.line, span.first, {
      end_col = span.last,
      hl_group = span.group,
    })
  end
  if drawn.cell_width ~= self.cell_width then
    self.cell_width = drawn.cell_width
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
  local room = vim.api.nvim_win_get_width(self.win) - vim.fn.strchars(corner)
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
