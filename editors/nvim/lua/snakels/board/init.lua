-- :Snake board. There is one board, and it follows the cursor from level to level.

local View = require("snakels.board.view")
local keys = require("snakels.board.keys")
local server = require("snakels.server")

local M = {}

---@type snakels.View?
local current

---@param view snakels.View
local function watch(view)
  local group = vim.api.nvim_create_augroup("snakels.board", {})
  local function follow()
    if view:follow_cursor() then
      view:refresh()
    end
  end
  vim.api.nvim_create_autocmd({ "BufEnter", "CursorMoved", "CursorMovedI" }, { group = group, callback = follow })
  vim.api.nvim_create_autocmd({ "LspAttach", "LspDetach" }, {
    group = group,
    -- Scheduled, because a client that is detaching still counts as attached.
    callback = vim.schedule_wrap(function()
      view:follow_cursor()
      view:refresh()
    end),
  })
  server.on_text_sent(group, function(_, buf)
    if buf == view.source then
      view:refresh()
    end
  end)
  vim.api.nvim_create_autocmd("CursorMoved", {
    group = group,
    buffer = view.buf,
    callback = function()
      view:draw_bar()
    end,
  })
  vim.api.nvim_create_autocmd("WinResized", {
    group = group,
    callback = function()
      view:draw()
    end,
  })
  vim.api.nvim_create_autocmd("BufWipeout", {
    group = group,
    buffer = view.buf,
    callback = function()
      view:pause()
      current = nil
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
end

---Opens the board of the case under the cursor, and enters it.
function M.open()
  if current and not vim.list_contains(vim.api.nvim_tabpage_list_wins(0), current.win) then
    vim.api.nvim_buf_delete(current.buf, { force = true })
  end
  if not current then
    current = View.open()
    keys.map(current)
    watch(current)
    -- Last, so that a user's FileType autocommand can override the keys.
    vim.bo[current.buf].filetype = "snakeboard"
  end
  local view = current
  view:follow_cursor()
  view:refresh_now()
  vim.api.nvim_set_current_win(view.win)
end

---Handles snakels/boardChanged.
function M.refresh()
  if current then
    current:refresh()
  end
end

return M
