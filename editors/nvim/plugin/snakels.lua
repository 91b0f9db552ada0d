-- Wires the plugin to Neovim's events. The board loads on first use.

if vim.g.loaded_snakels then
  return
end
vim.g.loaded_snakels = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("snakels needs Neovim 0.11 or later", vim.log.levels.ERROR)
  return
end

local server = require("snakels.server")

local group = vim.api.nvim_create_augroup("snakels", {})

vim.api.nvim_create_autocmd("FileType", { group = group, pattern = "snake", callback = server.warn_if_missing })
-- Not on_attach, which a user's own configuration would replace.
vim.api.nvim_create_autocmd("LspAttach", { group = group, callback = server.on_attach })
vim.api.nvim_create_autocmd({ "BufWritePost", "BufEnter", "FocusGained", "ShellCmdPost" }, {
  group = group,
  callback = server.look_at_answer_files,
})
vim.api.nvim_create_autocmd("SessionLoadPost", {
  group = group,
  callback = vim.schedule_wrap(function()
    require("snakels.board").on_session_loaded()
  end),
})

vim.api.nvim_create_user_command("Snake", function(command)
  require("snakels.command").run(vim.trim(command.args))
end, {
  desc = "Show the board, or solve the case under the cursor",
  nargs = "?",
  complete = function(prefix)
    return vim.tbl_filter(function(name)
      return vim.startswith(name, prefix)
    end, { "board", "solve" })
  end,
})

vim.cmd.runtime("ftdetect/snake.lua")
vim.lsp.enable("snakels")
require("snakels.detect").watch(group)
