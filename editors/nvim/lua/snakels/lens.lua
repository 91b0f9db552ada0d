-- Keeps the lens fresh. Neovim 0.11 and 0.12 need different help.

local server = require("snakels.server")

local M = {}

local refreshes_itself = vim.fn.has("nvim-0.12") == 1

---Asks directly, because vim.lsp.codelens.refresh drops a call made during another.
---@param client vim.lsp.Client
---@param buf integer
local function request(client, buf)
  local params = { textDocument = vim.lsp.util.make_text_document_params(buf) }
  client:request("textDocument/codeLens", params, nil, buf)
end

---Once an edit has made Neovim 0.12 ask for the lenses, it ignores every refresh until they are turned off
---and on: a slow answer would stay at "Solving…". That blinks, so it is done only then, and once for each text.
---@param buf integer
local function unblock_refresh(buf)
  local b, filter = vim.b[buf], { bufnr = buf }
  local is_blocked = b.snakels_lens_asked == b.changedtick and b.snakels_lens_enabled ~= b.changedtick
  if is_blocked and vim.lsp.codelens.is_enabled(filter) then
    b.snakels_lens_enabled = b.changedtick
    vim.lsp.codelens.enable(false, filter)
    vim.lsp.codelens.enable(true, filter)
  end
end

---@param client vim.lsp.Client
---@param buf integer
function M.show(client, buf)
  local group = vim.api.nvim_create_augroup("snakels.lens", {})
  if not refreshes_itself then
    request(client, buf)
    server.on_text_sent(group, request)
    return
  end
  vim.lsp.codelens.enable(true, { bufnr = buf })
  vim.api.nvim_create_autocmd("LspRequest", {
    group = group,
    callback = function(event)
      if event.data.request.method == "textDocument/codeLens" and event.data.request.type == "pending" then
        vim.b[event.buf].snakels_lens_asked = vim.b[event.buf].changedtick
      end
    end,
  })
end

---Handles workspace/codeLens/refresh.
---@type lsp.Handler
function M.on_refresh(_, _, context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id))
  for buf in pairs(client.attached_buffers) do
    if refreshes_itself then
      unblock_refresh(buf)
    else
      request(client, buf)
    end
  end
  return refreshes_itself and vim.lsp.handlers[context.method](nil, nil, context) or vim.NIL
end

return M
