-- :Snake board. There is one board, and it follows the cursor from level to level.

local Source = require("snakels.board.source")
local View = require("snakels.board.view")
local Window = require("snakels.board.window")
local keys = require("snakels.board.keys")
local server = require("snakels.server")

local M = {}

---@type snakels.View?
local current

---Closes the board, or the empty window that a restored session has in its place.
local function close()
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    if vim.api.nvim_buf_get_name(buf) == Window.name then
      vim.api.nvim_buf_delete(buf, { force = true })
    end
  end
end

---@param view snakels.View
---@param win integer
---@return boolean
local function is_last_window(view, win)
  return vim.deep_equal(vim.fn.win_findbuf(view.source.buf), { win })
end

---@param view snakels.View
---@param typing boolean
local function follow(view, typing)
  if not server.client(0) then
    return
  end
  if vim.api.nvim_get_current_buf() == view.source.buf then
    view.source:follow_cursor(typing)
  else
    view.source = Source.current()
  end
  view:refresh()
end

---@param view snakels.View
local function watch(view)
  local group = vim.api.nvim_create_augroup("snakels.board", {})
  ---@param events vim.api.keyset.events[]
  ---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
  ---@param buf? integer
  local function on(events, callback, buf)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = buf, nested = true, callback = callback })
  end

  on({ "BufEnter", "CursorMoved", "TextChanged" }, function()
    follow(view, false)
  end)
  on({ "CursorMovedI", "InsertLeavePre" }, function()
    follow(view, true)
  end)
  on({ "LspAttach", "LspDetach" }, function()
    -- Scheduled, because a client that is detaching still counts as attached.
    vim.schedule(function()
      follow(view, false)
      view:refresh()
    end)
  end)
  server.on_text_sent(group, function(_, buf)
    if buf == view.source.buf then
      view:refresh()
    end
  end)
  on({ "WinResized" }, function()
    view:draw()
  end)
  -- Before the text's window goes, so that :quit on the last one still leaves Neovim.
  on({ "QuitPre" }, function()
    if is_last_window(view, vim.api.nvim_get_current_win()) then
      close()
    end
  end)
  on({ "WinClosed" }, function(event)
    if is_last_window(view, vim.fn.str2nr(event.match)) then
      vim.schedule(close)
    end
  end)
  on({ "BufDelete", "BufWipeout" }, function(event)
    if event.buf == view.source.buf then
      vim.schedule(close)
    end
  end)

  on({ "BufEnter" }, function()
    view:refresh_now()
  end, view.window.buf)
  on({ "CursorMoved" }, function()
    view:draw_bar()
  end, view.window.buf)
  on({ "BufWriteCmd" }, function(event)
    view.source:write(event.match ~= Window.name and event.match or nil, vim.v.cmdbang == 1)
  end, view.window.buf)
  on({ "BufWipeout" }, function()
    view:pause()
    current = nil
    vim.api.nvim_del_augroup_by_id(group)
  end, view.window.buf)
end

---Opens the board of the case under the cursor, and enters it.
function M.open()
  if M.entered() then
    return
  end
  if not (current and vim.list_contains(vim.api.nvim_tabpage_list_wins(0), current.window.win)) then
    close()
    current = View.open(Source.current())
    keys.map(current)
    watch(current)
    -- Last, so that a user's FileType autocommand can override the keys.
    vim.bo[current.window.buf].filetype = "snakeboard"
  end
  current.source.case = nil
  vim.api.nvim_set_current_win(current.window.win)
end

---The board, if it is the current buffer.
---@return snakels.View?
function M.entered()
  return current and current.window.buf == vim.api.nvim_get_current_buf() and current or nil
end

---Handles snakels/boardChanged.
function M.refresh()
  if current then
    current:refresh()
  end
end

---A session holds the board's window, but not the board.
function M.on_session_loaded()
  if not current then
    close()
  end
end

return M
