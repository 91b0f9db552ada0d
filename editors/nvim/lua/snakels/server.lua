-- Finds the server's client, and turns on what Neovim leaves off by default.

local M = {}

---@param message string
function M.warn(message)
  vim.notify("snakels: " .. message, vim.log.levels.WARN)
end

---Neovim only logs a missing program, which leaves the user guessing.
function M.warn_if_missing()
  local program = require("snakels.program")
  program.prepare(function()
    local problem = program.problem()
    if problem then
      vim.cmd.redraw() -- or a second message asks for Enter
      vim.notify_once(("snakels: %s; see :checkhealth snakels"):format(problem), vim.log.levels.WARN)
    end
  end)
end

---@param buf integer
---@return vim.lsp.Client?
function M.client(buf)
  return vim.lsp.get_clients({ name = "snakels", bufnr = buf })[1]
end

---Calls back whenever the server has been sent a buffer's new text.
---@param group integer
---@param callback fun(client: vim.lsp.Client, buf: integer)
function M.on_text_sent(group, callback)
  vim.api.nvim_create_autocmd("LspNotify", {
    group = group,
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      local sends_text = event.data.method == "textDocument/didChange" or event.data.method == "textDocument/didOpen"
      if not (sends_text and client and client.name == "snakels") then
        return
      end
      for buf in pairs(client.attached_buffers) do
        if vim.api.nvim_buf_is_loaded(buf) and vim.uri_from_bufnr(buf) == event.data.params.textDocument.uri then
          callback(client, buf)
        end
      end
    end,
  })
end

---Neovim watches no files on Linux, so the server is told when one may have changed.
function M.look_at_answer_files()
  for _, client in ipairs(vim.lsp.get_clients({ name = "snakels" })) do
    client:notify("workspace/didChangeWatchedFiles", { changes = {} })
  end
end

---Neovim renews only the current buffer's hints, and the board edits another.
---@param _ vim.lsp.Client
---@param buf integer
local function renew_hints(_, buf)
  if buf ~= vim.api.nvim_get_current_buf() and vim.lsp.inlay_hint.is_enabled({ bufnr = buf }) then
    vim.lsp.inlay_hint.enable(true, { bufnr = buf })
  end
end

---Turns on inline diagnostics, inlay hints, the lens and the help while typing.
---@param event vim.api.keyset.create_autocmd.callback_args
function M.on_attach(event)
  local client, buf = vim.lsp.get_client_by_id(event.data.client_id), event.buf
  if not (client and client.name == "snakels") then
    return
  end
  local users = vim.diagnostic.config() or {}
  if not users.virtual_text and not users.virtual_lines then
    vim.diagnostic.config({ virtual_text = true }, vim.lsp.diagnostic.get_namespace(client.id))
  end
  vim.lsp.inlay_hint.enable(true, { bufnr = buf })
  M.on_text_sent(vim.api.nvim_create_augroup("snakels.hints", {}), renew_hints)
  require("snakels.lens").show(client, buf)
  require("snakels.typing").attach(client, buf)
end

return M
