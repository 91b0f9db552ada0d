-- :Snake board. There is one board, and it follows the cursor from level to level.

local Source = require("snakels.board.source")
local View = require("snakels.board.view")
local Window = require("snakels.board.window")
local keys = require("snakels.board.keys")
local server = require("snakels.server")

local M = {}

---@type snakels.View?
local current

---The autocommands of the open board.
local group = vim.api.nvim_create_augroup("snakels.board", {})
local key_listener = vim.api.nvim_create_namespace("snakels.board")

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

---@param events vim.api.keyset.events[]
---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
---@param buf? integer
local function on(events, callback, buf)
  vim.api.nvim_create_autocmd(events, { group = group, buffer = buf, nested = true, callback = callback })
end

---@param view snakels.View
local function keep_up_to_date(view)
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
  on({ "BufEnter", "WinEnter" }, function()
    view:refresh(true)
  end, view.window.buf)
  on({ "CursorMoved" }, function()
    view:draw_bar()
  end, view.window.buf)
end

---:update and :xit write only a modified buffer, so while a key is handled the board is as modified as its level.
---An autocommand must not find it so: unless it is ++nested it cannot run BufWriteCmd, and fails with E676.
---@param view snakels.View
local function save_as_the_level(view)
  local buf, entered = view.window.buf, false
  local function copy_modified()
    vim.bo[buf].modified = entered and vim.fn.getbufvar(view.source.buf, "&modified") == 1
  end
  vim.on_key(copy_modified, key_listener)
  on({ "BufWritePost" }, copy_modified)
  on({ "SafeState", "ExitPre" }, function()
    vim.bo[buf].modified = false
  end)
  on({ "BufWriteCmd" }, function(event)
    view.source:write(event.match ~= Window.name and event.match or nil, vim.v.cmdbang == 1)
  end, buf)

  -- These events come while a key is handled. The level gets them in the board's place, so an autosave saves it.
  vim.wo[view.window.win][0].eventignorewin = "BufLeave,WinLeave,TextChanged"
  on({ "WinEnter", "BufEnter" }, function()
    local left = entered and not M.entered()
    entered, vim.bo[buf].modified = M.entered() ~= nil, false
    if left and vim.api.nvim_buf_is_loaded(view.source.buf) then
      view.source:call(function()
        vim.cmd("silent doautocmd <nomodeline> BufLeave,WinLeave")
      end)
    end
  end)
end

---@param view snakels.View
local function close_with_the_windows(view)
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
  on({ "BufHidden" }, function()
    vim.schedule(function()
      if current == view then
        close()
      end
    end)
  end, view.window.buf)
  on({ "BufWipeout" }, function()
    view:pause()
    current = nil
    vim.on_key(nil, key_listener)
    vim.api.nvim_clear_autocmds({ group = group })
  end, view.window.buf)
end

---Opens the board of the case under the cursor, and enters it.
---@return snakels.View
function M.open()
  local windows = vim.api.nvim_tabpage_list_wins(0)
  if not (current and current.window:is_open() and vim.list_contains(windows, current.window.win)) then
    close()
    current = View.open(Source.current())
    keys.map(current)
    keep_up_to_date(current)
    save_as_the_level(current)
    close_with_the_windows(current)
    -- Last, so that a user's FileType autocommand can override the keys.
    vim.bo[current.window.buf].filetype = "snakeboard"
  end
  if not M.entered() then
    current.source.place = {}
    vim.api.nvim_set_current_win(current.window.win)
  end
  return current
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
