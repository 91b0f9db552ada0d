-- Finds the server's program: the one configured, the one on PATH, or else one that it
-- builds from the plugin's own checkout.

local M = {}

local this_file = assert(vim.uv.fs_realpath(debug.getinfo(1, "S").source:sub(2)))
local checkout = vim.fs.normalize(vim.fn.fnamemodify(this_file, ":h:h:h:h:h"))
local builds = vim.fs.joinpath(vim.fn.stdpath("data"), "snakels")

---@type string?
local built_path
---The callbacks that wait for the build. It is nil while none runs.
---@type fun()[]?
local waiting
---What Go printed when the build failed. A session tries once.
---@type string?
local failure

---A build is named after the state of its sources, so a changed checkout has none yet.
---@return string
local function name_build()
  local sources = {}
  local function holds_sources(folder)
    return not vim.list_contains({ ".git", "editors" }, folder)
  end
  for name in vim.fs.dir(checkout, { depth = math.huge, skip = holds_sources }) do
    local stat = (name:match("%.go$") or name:match("^go%.")) and vim.uv.fs_stat(vim.fs.joinpath(checkout, name))
    if stat then
      table.insert(sources, table.concat({ name, stat.size, stat.mtime.sec, stat.mtime.nsec }, " "))
    end
  end
  table.sort(sources)
  local suffix = vim.fn.has("win32") == 1 and ".exe" or ""
  return vim.fs.joinpath(builds, "snakels-" .. vim.fn.sha256(table.concat(sources, "\n")):sub(1, 12) .. suffix)
end

---The program to run, which may not exist.
---@return string
function M.path()
  local cmd = vim.lsp.config.snakels.cmd
  if type(cmd) == "table" then
    return cmd[1]
  elseif cmd ~= M.start or vim.fn.executable("snakels") == 1 or not vim.uv.fs_stat(checkout .. "/cmd/snakels") then
    return "snakels"
  end
  built_path = built_path or name_build()
  return built_path
end

---The default `cmd` of the configuration.
---@param dispatchers vim.lsp.rpc.Dispatchers
---@param config? vim.lsp.ClientConfig absent before Neovim 0.11.3
---@return vim.lsp.rpc.PublicClient
function M.start(dispatchers, config)
  return vim.lsp.rpc.start({ M.path(), "lsp" }, dispatchers, config and { cwd = config.cmd_cwd, env = config.cmd_env })
end

---@return boolean
function M.is_ready()
  return vim.fn.executable(M.path()) == 1
end

---@return boolean
function M.is_building()
  return waiting ~= nil
end

---Says why the program neither exists nor can be built.
---@return string? problem
---@return string? go_output
function M.problem()
  if M.is_ready() then
    return nil
  elseif M.path() ~= built_path then
    return ("cannot run %q"):format(M.path())
  elseif failure then
    return "the build failed", failure
  elseif vim.fn.executable("go") == 0 then
    return "install Go to build the server"
  end
end

---Builds under another name first, so that a build that is cut short leaves no program.
---@param path string
local function build(path)
  vim.notify("snakels: building the server in the background…")
  vim.fn.delete(builds, "rf") -- those of older sources
  local partial = ("%s.%d"):format(path, vim.uv.os_getpid())
  -- Named outright, since the environment or `go env -w` may ask for another system.
  local go_env = vim.system({ "go", "env", "GOHOSTOS", "GOHOSTARCH" }, { env = { GOTOOLCHAIN = "local" } }):wait()
  local system, arch = go_env.stdout:match("(%S+)%s+(%S+)")
  vim.system(
    { "go", "build", "-trimpath", "-buildvcs=false", "-o", partial, "./cmd/snakels" },
    { cwd = checkout, text = true, env = { CGO_ENABLED = "0", GOWORK = "off", GOOS = system, GOARCH = arch } },
    vim.schedule_wrap(function(result)
      if result.code == 0 and vim.uv.fs_rename(partial, path) then
        vim.cmd.redraw() -- or a second message asks for Enter
        vim.notify("snakels: the server is built")
      else
        failure = vim.trim(result.stderr)
      end
      local callbacks = assert(waiting)
      waiting = nil
      for _, callback in ipairs(callbacks) do
        callback()
      end
    end)
  )
end

---Calls back once the program is ready or has a problem, after a build if it needs one.
---@param callback fun()
function M.prepare(callback)
  if waiting then
    table.insert(waiting, callback)
  elseif M.is_ready() or M.problem() then
    callback()
  else
    waiting = { callback }
    build(M.path())
  end
end

return M
