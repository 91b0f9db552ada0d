-- :checkhealth snakels

local server = require("snakels.server")

local M = {}

local function check_program()
  local program = server.program()
  if not server.is_installed() then
    vim.health.error(("cannot run %q"):format(program), {
      "Run `go install ./cmd/snakels` in the clone, and put Go's bin folder on PATH.",
      "Or name the program: :help snakels-settings",
    })
    return
  end
  local result = vim.system({ program, "version" }, { text = true }):wait(10000)
  local version = vim.trim(result.stdout or "")
  if result.code == 0 and vim.startswith(version, "snakels ") then
    vim.health.ok(("%s at %s"):format(version, vim.fn.exepath(program)))
  else
    vim.health.error(("%s is not snakels: `version` printed %q"):format(vim.fn.exepath(program), version))
  end
end

function M.check()
  vim.health.start("snakels")
  if vim.fn.has("nvim-0.11") == 0 then
    vim.health.error("Neovim 0.11 or later is needed")
    return
  end
  check_program()
  local client = vim.lsp.get_clients({ name = "snakels" })[1]
  if client then
    vim.health.ok(("The server is running, for %d buffer(s)"):format(vim.tbl_count(client.attached_buffers)))
  else
    vim.health.info("The server is not running; it starts with the first level that is opened")
  end
end

return M
