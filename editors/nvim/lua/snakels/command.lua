-- :Snake board and :Snake solve.

local board = require("snakels.board")
local detect = require("snakels.detect")
local program = require("snakels.program")
local server = require("snakels.server")

local M = {}

local start_ms = 5000

---Runs the lens of the case that the board shows, or else of the case under the cursor.
---@param client vim.lsp.Client
---@param buf integer
local function solve(client, buf)
  local view = board.entered()
  local params = view and view.source:params(client) or vim.lsp.util.make_position_params(0, client.offset_encoding)
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request("snakels/board", params, function(err, shown)
    if shown then
      local arguments = { { uri = shown.uri, case = shown.case } }
      client:exec_cmd({ title = "Solve", command = "snakels.solve", arguments = arguments }, { bufnr = buf })
    else
      server.warn(err and err.message or "there is no case to solve")
    end
  end, buf)
end

---@param name string
---@param buf integer
local function run(name, buf)
  local function is_attached()
    return server.client(buf) ~= nil
  end
  if vim.bo[buf].filetype ~= "snake" then
    server.warn("this buffer is no level; :edit a .snake file, or :set filetype=snake")
  elseif program.is_building() then
    server.warn("the server is still being built")
  elseif not vim.wait(program.problem() and 0 or start_ms, is_attached, 10) then
    server.warn("the server is not attached to this buffer; see :checkhealth snakels")
  elseif name == "solve" then
    solve(assert(server.client(buf)), buf)
  else
    board.open()
  end
end

---A plugin manager may have loaded the plugin for this very command, so it waits for detection and the server.
---@param name string
function M.run(name)
  local view, here = board.entered(), vim.api.nvim_get_current_buf()
  if not vim.list_contains({ "", "board", "solve" }, name) then
    server.warn("use :Snake board or :Snake solve")
    return
  end
  detect.try(here, function()
    if vim.api.nvim_get_current_buf() == here then
      run(name, view and view.source.buf or here)
    end
  end)
end

return M
