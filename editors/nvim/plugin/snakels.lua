-- Wires the plugin to Neovim's events. Modules load on first use.

if vim.g.loaded_snakels then
  return
end
vim.g.loaded_snakels = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("snakels needs Neovim 0.11 or later", vim.log.levels.ERROR)
  return
end

vim.filetype.add({ extension = { snake = "snake" } })
vim.lsp.enable("snakels")

local group = vim.api.nvim_create_augroup("snakels", {})
require("snakels.detect").watch(group)

vim.api.nvim_create_autocmd("FileType", {
  group = group,
  pattern = "snake",
  callback = function()
    require("snakels.server").warn_if_missing()
  end,
})

-- Not on_attach, which a user's own configuration would replace.
vim.api.nvim_create_autocmd("LspAttach", {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == "snakels" then
      require("snakels.server").show_features(client, event.buf)
    end
  end,
})

vim.api.nvim_create_autocmd({ "BufWritePost", "BufEnter", "FocusGained", "ShellCmdPost" }, {
  group = group,
  callback = function()
    require("snakels.server").look_at_answer_files()
  end,
})

vim.api.nvim_create_autocmd("SessionLoadPost", {
  group = group,
  callback = vim.schedule_wrap(function()
    require("snakels.board").on_session_loaded()
  end),
})

---@type table<string, fun(view?: snakels.View)>
local subcommands = {
  board = function()
    require("snakels.board").open()
  end,
  solve = function(view)
    require("snakels.lens").run(view)
  end,
}

vim.api.nvim_create_user_command("Snake", function(command)
  local run = subcommands[vim.trim(command.fargs[1] or "board")]
  local view = require("snakels.board").entered()
  if not run then
    require("snakels.server").warn("use :Snake board or :Snake solve")
  elseif not view and vim.bo.filetype ~= "snake" then
    require("snakels.server").warn("this buffer is no level; :edit a .snake file, or :set filetype=snake")
  elseif require("snakels.program").is_building() then
    require("snakels.server").warn("the server is still being built")
  elseif not require("snakels.server").client(view and view.source.buf or 0) then
    require("snakels.server").warn("the server is not attached to this buffer; see :checkhealth snakels")
  else
    run(view)
  end
end, {
  desc = "Show the board, or solve the case under the cursor",
  nargs = "?",
  complete = function(prefix)
    return vim.tbl_filter(function(name)
      return vim.startswith(name, prefix)
    end, vim.fn.sort(vim.tbl_keys(subcommands)))
  end,
})
