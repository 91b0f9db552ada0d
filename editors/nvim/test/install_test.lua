-- Installs the last commit from its git URL, as a new user does.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

local function run(...)
  local result = vim.system({ ... }):wait()
  assert(result.code == 0, result.stderr)
  return vim.trim(result.stdout)
end

local function url(editor)
  return "file://" .. vim.fs.normalize(editor.plugin .. "/../..")
end

---Leaves a home with no plugin, and a PATH with git, the programs named, and no snakels.
local function start_afresh(editor, ...)
  vim.fn.delete(editor.home .. "/.local", "rf")
  editor.env.PATH = editor.home .. "/bin"
  vim.fn.mkdir(editor.env.PATH)
  for _, name in ipairs({ "git", ... }) do
    assert(vim.uv.fs_symlink(vim.fn.exepath(name), editor.env.PATH .. "/" .. name))
  end
  -- The machine's toolchain and caches keep the build quick, and off the network.
  local go = vim.json.decode(run("go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOROOT"))
  editor.env = vim.tbl_extend("error", editor.env, go, { GOPROXY = "off" })
  run(
    "env",
    "CGO_ENABLED=0",
    "go",
    "-C",
    editor.plugin .. "/../..",
    "build",
    "-trimpath",
    "./lsp",
    "github.com/spf13/cobra"
  )
end

local function clone_into_pack(editor)
  local clone = editor.home .. "/.local/share/nvim/site/pack/any/start/snakels"
  run("git", "clone", "--quiet", url(editor), clone)
  return clone
end

local function restart(editor)
  editor:type(":qa!<CR>")
  editor:expect_exit()
end

local function builds(editor)
  return vim.fn.glob(editor.home .. "/.local/share/nvim/snakels/*", true, true)
end

local function expect_everything(editor)
  editor:see("21 steps")
  editor:expect("{ vim.bo.filetype, #vim.lsp.get_clients() }", { "snake", 1 })
  editor:type(":Snake board<CR>")
  editor:see("Case 1 of")
  editor:command("noautocmd help snakels") -- some builds of Neovim lack the parser that highlights help
  editor:expect("vim.fn.expand('%:t')", "snakels.txt")
  editor:command("checkhealth snakels")
  editor:see("OK snakels ")
end

tests["install: a clone in pack/*/start builds its server, and again only when it has changed"] = function(editor)
  start_afresh(editor, "go")
  local clone = clone_into_pack(editor)
  editor:write("1.in", editor.sample)
  editor:open("level.snake", editor.sample)
  editor:hear("building the server")
  editor:command("split 1.in")
  editor:expect(
    "vim.tbl_map(function(client) return #vim.tbl_keys(client.attached_buffers) end, vim.lsp.get_clients())",
    { 2 }
  )
  expect_everything(editor)
  local first = builds(editor)
  editor:see(vim.fs.basename(first[1]))

  restart(editor)
  editor:open_level()
  assert(not editor:messages():find("building"), editor:messages())

  restart(editor)
  vim.fn.writefile({ "", "// changed" }, clone .. "/cmd/snakels/main.go", "a")
  editor:open_level()
  editor:hear("building the server")
  assert(#builds(editor) == 1 and builds(editor)[1] ~= first[1], vim.inspect(builds(editor)))
end

-- Neovim 0.11 has no vim.pack.
tests["install: the help's line for vim.pack is enough"] = vim.pack
  and function(editor)
    start_afresh(editor, "go", "basename", "sed", "uname") -- git submodule is a script
    local line = vim.fn.readblob(editor.plugin .. "/doc/snakels.txt"):match("\t(vim%.pack%.add.-)\n")
    editor:configure(("vim.fn.confirm = function() return 1 end\nURL = %q\n%s"):format(url(editor), line))
    editor:open("level.snake", editor.sample)
    expect_everything(editor)
  end

tests["install: a clone beside a link to editors/nvim loads once, and builds nothing"] = function(editor)
  clone_into_pack(editor)
  editor:open("level.snake", editor.sample)
  expect_everything(editor)
  editor:expect("#vim.api.nvim_get_autocmds({ group = 'snakels', event = 'LspAttach' })", 1)
  assert(#builds(editor) == 0)
end

tests["install: the server is built for this machine, whatever Go is set to build for"] = function(editor)
  start_afresh(editor, "go")
  clone_into_pack(editor)
  editor.env.GOOS, editor.env.GOENV = "windows", editor.home .. "/go.env"
  editor:write("go.env", "GOARCH=386\nGOOS=windows\n")
  editor:open_level()
end

-- What a manager does that loads a plugin late: it runs ftdetect/ at the start only if it waits for a filetype.
local load_late = [[
  function _G.load()
    vim.opt.runtimepath:append(root)
    vim.cmd.source(root .. "/plugin/snakels.lua")
    vim.cmd.source(root .. "/ftdetect/snake.lua")
  end
]]

for folder, path in pairs({ ["the repository"] = "/../..", ["editors/nvim"] = "" }) do
  local function configure(editor, lua)
    vim.fn.delete(editor.home .. "/.local", "rf")
    editor:configure(("root = %q\n"):format(vim.fs.normalize(editor.plugin .. path)) .. load_late .. lua)
  end

  tests[("late: %s is loaded by the first level's filetype"):format(folder)] = function(editor)
    configure(
      editor,
      [[vim.cmd("source " .. root .. "/ftdetect/snake.lua | autocmd FileType snake ++once lua load()")]]
    )
    editor:open("level.snake", editor.sample)
    expect_everything(editor)
  end

  tests[("late: %s is loaded after the start, for the files that are open"):format(folder)] = function(editor)
    configure(editor, "")
    editor:open("1.in", editor.sample)
    editor:write("level.snake", editor.sample)
    editor:command("split level.snake | lua load()")
    editor:expect("vim.tbl_map(function(c) return vim.tbl_count(c.attached_buffers) end, vim.lsp.get_clients())", { 2 })
    expect_everything(editor)
  end

  for _, name in ipairs({ "level.snake", "1.in" }) do
    tests[("late: %s is loaded by :Snake, in %s"):format(folder, name)] = function(editor)
      configure(editor, [[vim.cmd("autocmd CmdUndefined Snake lua load()")]])
      editor:open(name, editor.sample)
      editor:type(":Snake board<CR>")
      editor:see("Case 1 of 1: 21 steps")
      assert(editor:messages() == "", editor:messages())
    end
  end
end

local function expect_one_warning(editor, text)
  editor:hear(text)
  editor:open("second.snake", editor.sample)
  local _, count = editor:messages():gsub("see :checkhealth", "")
  assert(count == 1, editor:messages())
  editor:command("checkhealth snakels")
end

tests["install: without Go, one message says what to do"] = function(editor)
  start_afresh(editor)
  clone_into_pack(editor)
  editor:open("notes.txt", "no level")
  assert(editor:messages() == "", editor:messages())
  editor:open("level.snake", editor.sample)
  expect_one_warning(editor, "install Go")
  editor:see("Go 1.26 or later")
end

tests["install: a build that fails gives one message, and checkhealth has Go's"] = function(editor)
  start_afresh(editor, "go")
  vim.fn.writefile({ "not Go" }, clone_into_pack(editor) .. "/cmd/snakels/broken.go")
  editor:open("level.snake", editor.sample)
  expect_one_warning(editor, "the build failed")
  editor:see("broken.go:1")
  assert(#builds(editor) == 0)
end

return tests
