-- :checkhealth snakels

local program = require("snakels.program")

local M = {}

local function check_program()
  local path, problem, go_output = program.path(), program.problem()
  if problem then
    vim.health.error(go_output and "Building the server failed:\n" .. go_output or problem, {
      "With Go 1.26 or later on PATH, the plugin builds the server. Restart Neovim to try again.",
      "Or put `snakels` on PATH, or name the program: :help snakels-settings",
    })
  elseif program.is_building() then
    vim.health.info("The server is being built, as " .. path)
  elseif not program.is_ready() then
    vim.health.info("The server will be built when a level is opened, as " .. path)
  else
    local result = vim.system({ path, "version" }, { text = true }):wait(10000)
    local version = vim.trim(result.stdout or "")
    if result.code == 0 and vim.startswith(version, "snakels ") then
      vim.health.ok(("%s at %s"):format(version, vim.fn.exepath(path)))
    else
      vim.health.error(("%s is not snakels: `version` printed %q"):format(vim.fn.exepath(path), version))
    end
  end
end

function M.check()
  vim.health.start("snakels")
  check_program()
  local client = vim.lsp.get_clients({ name = "snakels" })[1]
  if client then
    vim.health.ok(("The server is running, for %d buffer(s)"):format(vim.tbl_count(client.attached_buffers)))
  else
    vim.health.info("The server is not running; it starts with the first level that is opened")
  end
end

return M
