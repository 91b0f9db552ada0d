-- The text that the board edits, and which of its cases the board shows.
--
-- An edit may drag the text's cursor into another case. That does not count as a move.

local server = require("snakels.server")

local namespace = vim.api.nvim_create_namespace("snakels.source")

---Parameters of snakels/board that overrule the text's cursor.
---@alias snakels.Place { case?: integer, bookmark?: string, position?: lsp.Position }

---@class snakels.Source
---@field buf integer
---@field place snakels.Place empty from a move of the cursor until the server has said where that led
---@field private win integer where the cursor last moved
---@field private seen { cursor: integer[], tick: integer }
local Source = {}
Source.__index = Source

---The current buffer, at the case under its cursor.
---@return snakels.Source
function Source.current()
  local source = setmetatable({
    buf = vim.api.nvim_get_current_buf(),
    win = vim.api.nvim_get_current_win(),
    place = {},
  }, Source)
  source:catch_up()
  return source
end

---@return lsp.VersionedTextDocumentIdentifier
function Source:document()
  return { uri = vim.uri_from_bufnr(self.buf), version = vim.lsp.util.buf_versions[self.buf] }
end

---@return integer? win nil if the text is hidden
function Source:window()
  local windows = vim.fn.win_findbuf(self.buf)
  return vim.list_contains(windows, self.win) and self.win or windows[1]
end

---Runs a function with the text as the current buffer.
---@param run fun(): any
---@return any
function Source:call(run)
  local win = self:window()
  if win then
    return vim.api.nvim_win_call(win, run)
  end
  return vim.api.nvim_buf_call(self.buf, run)
end

---Takes note of the cursor and the text as they are.
---@private
function Source:catch_up()
  self.seen = self:call(function()
    return { cursor = vim.api.nvim_win_get_cursor(0), tick = vim.b.changedtick }
  end)
end

---Goes to the case under the current window's cursor, if the user moved that.
---@param typing boolean whether the cursor moves with the text, as in Insert mode
function Source:follow_cursor(typing)
  local win, before = vim.api.nvim_get_current_win(), self.seen
  local other_window = win ~= self.win
  self.win = win
  self:catch_up()
  local moved = not vim.deep_equal(self.seen.cursor, before.cursor)
  if other_window or moved and (typing or self.seen.tick == before.tick) then
    self.place = {}
  end
end

---The parameters of snakels/board.
---@param client vim.lsp.Client
---@return table
function Source:params(client)
  local params = self:call(function()
    return vim.lsp.util.make_position_params(0, client.offset_encoding)
  end)
  return vim.tbl_extend("force", params, self.place, { facts = true })
end

---@param line integer from 0
function Source:put_cursor(line)
  self:call(function()
    vim.fn.cursor(line + 1, 1)
  end)
  self:catch_up()
end

---Changes the text, and leaves its cursor with what it was on.
---@private
---@param run fun()
---@return boolean allowed
function Source:change(run)
  if not vim.bo[self.buf].modifiable then
    server.warn("the level's 'modifiable' is off")
    return false
  end
  self:call(function()
    local line, col = unpack(vim.api.nvim_win_get_cursor(0))
    local mark = vim.api.nvim_buf_set_extmark(self.buf, namespace, line - 1, col, { right_gravity = false })
    run()
    line, col = unpack(vim.api.nvim_buf_get_extmark_by_id(self.buf, namespace, mark, {}))
    vim.api.nvim_buf_del_extmark(self.buf, namespace, mark)
    vim.fn.cursor(line + 1, col + 1)
  end)
  self:catch_up()
  return true
end

---Applies edits as one undo step.
---@param edits lsp.TextEdit[]
---@return boolean allowed
function Source:apply(edits)
  return self:change(function()
    -- Setting 'undolevels' starts a new undo step, which keys typed in another buffer do not.
    vim.cmd("let &l:undolevels = &l:undolevels")
    vim.lsp.util.apply_text_edits(edits, self.buf, assert(server.client(self.buf)).offset_encoding)
  end)
end

---@param command "undo"|"redo"
---@return lsp.Position? position in the case that changed, if the lines tell
function Source:history(command)
  local position
  self:change(function()
    local before = vim.b.changedtick
    vim.cmd("silent " .. command)
    local first, last = vim.fn.line("'["), vim.fn.line("']")
    if vim.b.changedtick ~= before and last > 1 then
      -- The first line counts the cases: a change that starts there added or removed one, at its other end.
      position = { line = (first > 1 and first or last - 1) - 1, character = 0 }
    end
  end)
  return position
end

---@param file? string another name than the text's own
---@param bang boolean
function Source:write(file, bang)
  self:call(function()
    local ok, err = pcall(vim.cmd.write, { args = { file }, bang = bang, magic = { file = false } })
    if not ok then
      server.warn((err:gsub("^.-Vim[^:]*:", "")))
    end
  end)
end

return Source
