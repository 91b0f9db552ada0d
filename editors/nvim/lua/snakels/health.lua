-- :checkhealth snakels

local program = require("snakels.program")

local M = {}

function M.check()
  vim.health.start("snakels")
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
  vim.health.info("`:checkhealth vim.lsp` says whether it is running, and for which buffers")
end

return M
