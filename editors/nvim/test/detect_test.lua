---@type table<string, fun(editor: test.Editor)>
local tests = {}

local graph = "4 3\n1 2\n2 3\n3 4\n"

-- Counts the runs of `snakels detect`, so that a test can tell "said no" from "has not answered yet".
local count_runs = [[
  _G.runs = { started = 0, ended = 0 }
  local system = vim.system
  vim.system = function(command, options, on_exit)
    if command[2] ~= "detect" then
      return system(command, options, on_exit)
    end
    runs.started = runs.started + 1
    return system(command, options, function(result)
      on_exit(result)
      vim.schedule(function() runs.ended = runs.ended + 1 end)
    end)
  end
]]

---Waits until all that Neovim has scheduled so far has run.
---@param editor test.Editor
local function settle(editor)
  editor:command("lua _G.settled = false; vim.schedule(function() _G.settled = true end)")
  editor:expect("_G.settled", true)
end

---@param editor test.Editor
---@param filetype string
---@param runs integer
local function expect_left_alone(editor, filetype, runs)
  settle(editor)
  editor:expect("_G.runs", { started = runs, ended = runs })
  editor:expect("{ vim.bo.filetype, #vim.lsp.get_clients({ bufnr = 0 }) }", { filetype, 0 })
end

tests["a level is recognised under a judge's names"] = function(editor)
  for _, name in ipairs({ "1.in", "input.txt", "01", "1.a.in", "1.c.in" }) do
    editor:open(name, editor.sample)
    editor:expect("{ vim.fn.expand('%'), vim.bo.filetype }", { name, "snake" })
    editor:see("21 steps")
  end
end

tests["a recognised level stays one when it is ruined and reloaded"] = function(editor)
  editor:open("input.txt", editor.sample)
  editor:see("21 steps")
  editor:command("%delete | call setline(1, 'ruined') | write | edit")
  settle(editor)
  editor:expect("vim.bo.filetype", "snake")
  editor:expect("vim.diagnostic.get(0)[1] ~= nil", true)
end

tests["a level pasted into an empty file is recognised"] = function(editor)
  editor:open("2.in")
  editor:paste(editor.sample)
  editor:see("21 steps")
end

tests["other problems' inputs and other kinds of file are left alone"] = function(editor)
  editor:configure(count_runs)
  editor:open("1.in", graph)
  expect_left_alone(editor, "", 1)
  editor:open("level.csv", editor.sample)
  expect_left_alone(editor, "csv", 1)
  editor:open("setup.py.in", "print(1)\n")
  expect_left_alone(editor, "python", 2)
end

tests["a filetype set by hand sticks"] = function(editor)
  editor:configure(count_runs)
  editor:open("input.txt", editor.sample)
  editor:see("21 steps")
  editor:command("set filetype=text | write | edit")
  expect_left_alone(editor, "text", 1)
  editor:command("set filetype=snake")
  editor:see("21 steps")
end

tests["detection can be turned off"] = function(editor)
  editor:configure(count_runs .. [[vim.lsp.config("snakels", { settings = { snakels = { detect = false } } })]])
  editor:open("1.in", editor.sample)
  expect_left_alone(editor, "", 0)
end

tests["without the server, detection says nothing"] = function(editor)
  editor:configure(count_runs .. [[vim.lsp.config("snakels", { cmd = { "no-such-snakels", "lsp" } })]])
  editor:open("1.in", editor.sample)
  expect_left_alone(editor, "", 0)
  assert(not editor:messages():find("snakels"), editor:messages())
end

return tests
