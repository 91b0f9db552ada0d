-- Keeps the lens fresh and runs it. Neovim 0.11 and 0.12 need different help.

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

---Neovim 0.12 ignores a refresh while it holds an edit's timer, and holds that
---timer even after it has fired: a slow answer would stay at "Solving…".
---@param buf integer
local function release_edit_timer(buf)
  local provider = vim.tbl_get(package.loaded, "vim.lsp._capability", "all", "codelens", "active", buf)
  if provider and provider.reset_timer then
    provider:reset_timer()
  end
end

---@param client vim.lsp.Client
---@param buf integer
function M.show(client, buf)
  if refreshes_itself then
    vim.lsp.codelens.enable(true, { bufnr = buf })
    return
  end
  request(client, buf)
  server.on_text_sent(vim.api.nvim_create_augroup("snakels.lens", {}), request)
end

---Handles workspace/codeLens/refresh.
---@param context lsp.HandlerContext
function M.on_refresh(context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id))
  for buf in pairs(client.attached_buffers) do
    if refreshes_itself then
      release_edit_timer(buf)
    else
      request(client, buf)
    end
  end
  if refreshes_itself then
    vim.lsp.handlers[context.method](nil, nil, context)
  end
end

---Runs the lens of the case that a board shows, or else of the case under the cursor.
---@param view? snakels.View
function M.run(view)
  local buf = view and view.source.buf or vim.api.nvim_get_current_buf()
  local client = assert(server.client(buf))
  local params = view and view.source:params(client) or vim.lsp.util.make_position_params(0, client.offset_encoding)
  ---@type snakels.Board?
  local board, problem = server.ask(buf, "snakels/board", params)
  if not board then
    server.warn(problem or "there is no case to solve")
    return
  end
  local arguments = { { uri = board.uri, case = board.case } }
  client:exec_cmd({ title = "Solve", command = "snakels.solve", arguments = arguments }, { bufnr = buf })
end

return M
