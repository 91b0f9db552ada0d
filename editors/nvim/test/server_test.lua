---@type table<string, fun(editor: test.Editor)>
local tests = {}

-- Two cells that must turn round to reach the bean: only when the tail frees its cell.
local dead_end = "1\n1 3 2 1 0 0\n1 1\n1 2\n1 3\n"

tests["a mistake shows inline, and undo clears it"] = function(editor)
  editor:open_level()
  editor:type("11GA0<Esc>")
  editor:see("column 60")
  editor:see("Fix 1 error")
  editor:expect("vim.tbl_map(function(d) return { d.code, d.lnum } end, vim.diagnostic.get(0))", {
    { "out-of-range", 10 },
  })
  editor:type("u")
  editor:see_no("column 60")
  editor:see("21 steps")
end

tests["the lens runs from its line, and :Snake solve from any"] = function(editor)
  editor:open_level()
  editor:type("2G:lua vim.lsp.codelens.run()<CR>")
  editor:hear("21 steps")
  editor:command("messages clear")
  editor:type("G:Snake solve<CR>")
  editor:hear("21 steps")
end

tests["a long route is shown whole"] = function(editor)
  editor:open_level("1\n2 100 1 2 1 0\n1 1\n1 100\n2 1\n1 2\n", "199 steps")
  editor:type(":Snake solve<CR>")
  editor:hear("199 steps")
  local route = vim.fn.system({ "snakels", "solve", "--route", editor.home .. "/level.snake" }):match("[UDLR]+")
  assert(#route == 199 and editor:messages():find(route, 1, true), editor:messages())
end

tests["an answer that changes long after an edit reaches the lens"] = function(editor)
  editor:open_level("1\n1 4 2 1 0 0\n1 3\n1 4\n1 2\n", "1 step")
  editor:command("call setline(3, ['1 1', '1 2', '1 3'])")
  editor:see("No solution")
  editor:set({ tail = "frees" })
  editor:see("2 steps")
  editor:set({ tail = "blocks" })
  editor:see("No solution")
  editor:command("call setline(5, '1 4')")
  editor:see_no("1 3 bean")
  editor:set({ tail = "frees" })
  editor:see("3 steps")
end

tests["a corrected answer file is noticed on a write, on entering a buffer and when focus returns"] = function(editor)
  local codes = "vim.tbl_map(function(d) return d.code end, vim.diagnostic.get())"
  editor:write("level.ans", "20\n")
  editor:open_level()
  editor:expect(codes, { "stale-answer" })
  editor:command("split level.ans")
  editor:type("r2lr1:w<CR>")
  editor:expect(codes, {})
  editor:write("level.ans", "19\n")
  editor:command("close")
  editor:expect(codes, { "stale-answer" })
  editor:write("level.ans", "21\n")
  editor:command("doautocmd FocusGained")
  editor:expect(codes, {})
end

tests["inlay hints name the lines"] = function(editor)
  editor:open_level()
  editor:see("2 unlocks 1")
end

tests["settings reach the server"] = function(editor)
  editor:configure([[vim.lsp.config("snakels", { settings = { snakels = { tail = "frees" } } })]])
  editor:open_level(dead_end, "2 steps")
end

tests["a missing server is explained"] = function(editor)
  editor:configure([[vim.lsp.config("snakels", { cmd = { "no-such-snakels", "lsp" } })]])
  editor:open("level.snake", editor.sample)
  editor:hear('cannot run "no-such-snakels"')
  editor:type(":Snake board<CR>")
  editor:hear("the server is not attached")
  editor:command("checkhealth snakels")
  editor:see('ERROR cannot run "no-such-snakels"')
end

tests["checkhealth finds the server"] = function(editor)
  editor:open_level()
  editor:command("checkhealth snakels")
  editor:see("OK " .. vim.trim(vim.fn.system({ "snakels", "version" })))
  editor:command("checkhealth vim.lsp")
  editor:see("snakels (id: 1)")
end

tests["the help opens, and its tags are current"] = function(editor)
  editor:open("notes.txt")
  -- Some builds of Neovim lack the parser that highlights help.
  editor:command("noautocmd help :Snake-board")
  editor:expect("vim.fn.expand('%:t')", "snakels.txt")
  editor:write("doc/snakels.txt", vim.fn.readblob(editor.plugin .. "/doc/snakels.txt"))
  editor:command("helptags doc")
  editor:expect("vim.fn.readfile('doc/tags')", vim.fn.readfile(editor.plugin .. "/doc/tags"))
end

tests[":Snake alone says how to start a level, and in a level opens the board"] = function(editor)
  editor:open("notes.md", "")
  editor:type(":Snake<CR>")
  editor:hear(":edit a .snake file")
  editor:open_level()
  editor:type(":Snake<CR>")
  editor:see("Case 1 of")
end

return tests
