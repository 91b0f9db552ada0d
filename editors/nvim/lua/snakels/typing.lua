-- Help while typing. Neovim has signature help and completion, but shows neither by itself.

local server = require("snakels.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("snakels.typing")

---@param buf integer
local function clear(buf)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
end

---Draws at the end of the line. Neovim's own window would hide the lines around it.
---@param buf integer
---@param row integer
---@param help lsp.SignatureHelp
local function draw(buf, row, help)
  local signature = help.signatures[1]
  local from, to = unpack(signature.parameters[help.activeParameter + 1].label --[[@as integer[] ]])
  local label = signature.label
  local before, active, after = label:sub(1, from), label:sub(from + 1, to), label:sub(to + 1)
  local chunks = { { " " .. before, "Comment" }, { active, "LspSignatureActiveParameter" }, { after, "Comment" } }
  vim.api.nvim_buf_set_extmark(buf, namespace, row, 0, { virt_text = chunks, priority = 0 })
end

---@param buf integer
local function show_signature(buf)
  local client = server.client(buf)
  if not client or vim.g.snakels_signature_help == false then
    return
  end
  local params, tick = vim.lsp.util.make_position_params(0, client.offset_encoding), vim.b[buf].changedtick
  client:request("textDocument/signatureHelp", params, function(_, help)
    local still_typing = vim.api.nvim_get_current_buf() == buf and vim.startswith(vim.fn.mode(), "i")
    if still_typing and vim.b[buf].changedtick == tick then
      clear(buf)
      if help then
        draw(buf, params.position.line, help)
      end
    end
  end, buf)
end

---@param client vim.lsp.Client
---@param buf integer
function M.attach(client, buf)
  -- Without this, CTRL-X CTRL-O neither expands a snippet nor sets T.
  vim.lsp.completion.enable(true, client.id, buf, {
    convert = function()
      return { kind = "" } -- "Value" would stand between a number and its meaning
    end,
  })
  -- A lone item would be inserted as its label, without ever being accepted. The popup
  -- would repeat each label straight after the numbers of its detail.
  vim.bo[buf].completeopt = ("menuone,noinsert," .. vim.go.completeopt):gsub(",popup", "")

  local group = vim.api.nvim_create_augroup("snakels.typing." .. buf, {})
  vim.api.nvim_create_autocmd({ "InsertEnter", "CursorMovedI", "TextChangedI" }, {
    group = group,
    buffer = buf,
    callback = function()
      show_signature(buf)
    end,
  })
  -- Not InsertLeave, which CTRL-C skips.
  vim.api.nvim_create_autocmd("ModeChanged", {
    group = group,
    buffer = buf,
    callback = function()
      if not vim.startswith(vim.fn.mode(), "i") then
        clear(buf)
      end
    end,
  })
end

return M
