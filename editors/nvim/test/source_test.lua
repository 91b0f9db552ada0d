-- The board as an editor of its text: cases, undo, saving and windows.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

local first = "3 5 1 1 0 3\n1 1\n3 5\n2 2\n2 3\n2 4\n"
local second = "4 4 1 1 0 0\n1 1\n4 4\n"
local two_cases = "2\n" .. first .. second

local windows = "#vim.api.nvim_list_wins()"

tests["erasing a case's last line, and undoing that, keeps the board on its case"] = function(editor)
  editor:open_level(two_cases, "6 steps")
  editor:type("7G:Snake board<CR>whw")
  editor:expect_level("2  3 5 1 1 0 1  1 1  3 5  2 2  " .. second)
  -- Nor is a visit to the text a move, wherever the edits have left its cursor.
  editor:type("<C-w>h<C-w>lhw")
  editor:expect_level("2  3 5 1 1 0 0  1 1  3 5  " .. second)
  editor:type("u<C-w>hu<C-r><C-w>lkw")
  editor:expect_level("2  3 5 1 1 0 2  1 1  3 5  1 2 2 2  " .. second)
  editor:type("<C-w>hG")
  editor:see("Case 2 of 2")
end

tests["a burst of gestures, undos and redos in two cases is saved exactly from the board"] = function(editor)
  editor:open_board(two_cases, "6 steps")
  editor:type("jlwlwlwuu<C-r>kb]]jwlwlwlwuuu<C-r>jb[[3ljwu<C-r>uuu<C-r><C-r>:w<CR>")
  editor:expect_file("level.snake", "2\n3 5 1 2 0 1\n1 1\n3 5\n1 4\n2 4\n" .. "4 4 1 2 0 2\n1 1\n4 4\n3 4\n2 1\n2 2\n")
  editor:expect("{ vim.bo.filetype, vim.fn.getbufvar('level.snake', '&modified') }", { "snakeboard", 0 })
end

tests["undo and redo on the board show the case that they change"] = function(editor)
  editor:open_board(two_cases, "6 steps")
  editor:type("jjlw]]lw[[u")
  editor:see("Case 2 of 2")
  editor:type("u")
  editor:see("Case 1 of 2")
  editor:expect_level(two_cases)
  editor:type("]]u")
  editor:see("Case 2 of 2")
  editor:type("<C-r>")
  editor:see("Case 1 of 2")
end

tests["undo keeps the board on its case in a file of one line"] = function(editor)
  editor:open_board(two_cases:gsub("\n", " ") .. "\n", "6 steps")
  editor:type("]]3j3lmkmukb")
  editor:expect_level("2\n" .. first .. "4 4 1 2 0 0  1 1  4 4  2 4")
end

tests["]] and [[ change the case, and :Snake solve solves the one shown"] = function(editor)
  editor:open_board("3\n" .. first .. "1 3 1 1 0 0\n1 1\n1 3\n" .. second, "6 steps")
  editor:type("]]:Snake solve<CR>")
  editor:hear("Case 2: 2 steps: RR")
  editor:expect("vim.fn.line('.', vim.fn.bufwinid('level.snake'))", 8)
  editor:type("9]]")
  editor:see("Case 3 of 3")
  editor:type("2[[")
  editor:see("Case 1 of 3")
end

tests["a new case is shown, and undoing it shows the one before"] = function(editor)
  editor:open_board(two_cases, "6 steps")
  editor:type("a")
  editor:see("Case 2 of 3")
  editor:type("u")
  editor:see("Case 1 of 2")
  editor:expect_level(two_cases)
  editor:type("<C-r>")
  editor:see("Case 2 of 3")
  editor:type("u]]a[[u")
  editor:see("Case 2 of 2")
  editor:type("<C-r>")
  editor:see("Case 3 of 3")
end

tests["an empty file's board starts a level"] = function(editor)
  editor:open("level.snake", "")
  editor:expect("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  editor:type(":Snake board<CR>")
  editor:see("a starts a level")
  editor:type("a")
  editor:see("Case 1 of 1")
  editor:see(" steps")
  editor:type("u")
  editor:see("a starts a level")
  editor:type("<C-r>")
  editor:see("Case 1 of 1")
end

tests["the hints and the cursor's mark stay right through gestures, undo and redo"] = function(editor)
  editor:open_level("1\n3 4 2 1 0 1\n1 2\n1 1\n3 4\n2 2\n", "4 steps")
  editor:type("G:Snake board<CR>kllb")
  editor:see("1 4 bean 2")
  editor:see("  2  . [#]")
  editor:type("jwhwu")
  editor:see("H: 3 W: 4 L: 2 K: 2 R: 0 N: 2")
  editor:see("2 4 wall")
  editor:see("  2  . [#]")
  editor:type("uu")
  editor:see("H: 3 W: 4 L: 2 K: 1 R: 0 N: 1")
  editor:see("2 2 wall  ")
  editor:see("  2  . [#]")
  editor:type("<C-r>")
  editor:see("H: 3 W: 4 L: 2 K: 2 R: 0 N: 1")
  editor:see("1 4 bean 2")
end

tests["an unmodifiable level is not edited, and a failed :w says why"] = function(editor)
  editor:open_board(two_cases, "6 steps")
  editor:type("lw")
  editor:see("N: 4")
  editor:command("call setbufvar('level.snake', '&readonly', 1) | call setbufvar('level.snake', '&modifiable', 0)")
  editor:type("lw")
  editor:hear("'modifiable' is off")
  editor:type(":w<CR>")
  editor:hear("snakels: E45")
  editor:expect_file("level.snake", two_cases)
  editor:type(":w copy.snake<CR>:w!<CR>")
  local painted = "2\n3 5 1 1 0 4\n1 1\n3 5\n1 2\n2 2\n2 3\n2 4\n" .. second
  editor:expect_file("level.snake", painted)
  editor:expect_file("copy.snake", painted)
end

tests[":update, :xit and ZZ on the board save the level, if it has changed"] = function(editor)
  editor:open_board("1\n" .. second, "6 steps")
  editor:command("let writes = 0 | autocmd BufWritePost level.snake let writes += 1")
  editor:type(":update<CR>lw:update<CR>:update<CR>")
  editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n")
  editor:type("<C-w>hGr3<C-w>l:wall<CR>u:xit<CR>")
  editor:expect("{ " .. windows .. ", vim.g.writes }", { 1, 3 })
  editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n")
  editor:type(":Snake board<CR>uZZ")
  editor:expect_file("level.snake", "1\n" .. second)
end

tests["a mapping of :update saves the level"] = function(editor)
  editor:configure([[vim.keymap.set("n", "<F2>", "<Cmd>update<CR>") vim.keymap.set("n", "<F3>", vim.cmd.update)]])
  editor:open_board("1\n" .. second, "6 steps")
  editor:type("lw<F2>")
  editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n")
  editor:type("u<F3>")
  editor:expect_file("level.snake", "1\n" .. second)
end

for _, autosave in ipairs({
  "BufLeave * update",
  "BufLeave * ++nested update",
  "WinLeave * update",
  "BufEnter * wall",
  "BufLeave,FocusLost * wall",
}) do
  tests[("under autocmd %s, leaving the board saves the level"):format(autosave)] = function(editor)
    editor:configure(("vim.cmd('autocmd %s')"):format(autosave))
    editor:open_board("1\n" .. second, "6 steps")
    editor:type("lw<C-w>h")
    editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n")
    editor:type("<C-w>lu")
    editor:see("N: 0")
    editor:command("silent doautocmd FocusLost")
    editor:type("lw:tabnew<CR>")
    editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 3\n")
    editor:type("gtuq")
    editor:expect_file("level.snake", "1\n" .. second)
  end
end

tests["an autosave on other events saves the level while the board is entered"] = function(editor)
  editor:configure("vim.cmd('set updatetime=10 | autocmd CursorHold,TextChanged * wall')")
  editor:open_board("1\n" .. second, "6 steps")
  editor:type("lw")
  editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n")
end

tests["unsaved changes keep Neovim open in the level's name, but not the board"] = function(editor)
  editor:configure("vim.o.hidden = false")
  editor:open_board("1\n" .. second, "6 steps")
  editor:type("lw")
  editor:see("N: 1")
  for _, closing in ipairs({ "q", ":close<CR>", "<C-w>h:only<CR>" }) do
    editor:type(closing)
    editor:expect("#vim.api.nvim_list_bufs()", 1)
    editor:type(":Snake board<CR>")
    editor:expect(windows, 2)
  end
  editor:type(":silent! qall<CR>")
  editor:expect("vim.v.errmsg:match('E162.*\"(.*)\"')", "level.snake")
  editor:command("let v:errmsg = ''")
  editor:type("<C-w>l:update<CR>")
  editor:expect_file("level.snake", "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n")
end

tests[":wqall and :xall on the board save the level and leave"] = function(editor)
  for _, command in ipairs({ "wqall", "xall" }) do
    editor:open_board("1\n" .. second, "6 steps")
    editor:type(("lw:%s<CR>"):format(command))
    editor:expect_exit()
    assert(vim.fn.readblob(editor.home .. "/level.snake") == "1\n4 4 1 1 0 1\n1 1\n4 4\n1 2\n", command)
  end
  editor:open_level()
end

tests["a read-only level gets Neovim's warning, and :xit then leaves the board open"] = function(editor)
  editor:open_board(two_cases, "6 steps")
  editor:command("call setbufvar('level.snake', '&readonly', 1)")
  editor:type("lw")
  editor:hear("W10")
  editor:type(":xit<CR>")
  editor:hear("snakels: E45")
  editor:expect(windows, 2)
end

tests["closing the level's last window closes its board"] = function(editor)
  editor:configure("vim.o.number = true")
  editor:open_board()
  editor:type("<C-w>h:split<CR>:quit<CR>")
  editor:expect(windows, 2)
  editor:type(":new<CR><C-w>p:close<CR>")
  editor:expect("{ " .. windows .. ", vim.bo.filetype }", { 1, "" })

  editor:type(":buffer level.snake<CR>:Snake board<CR>:only<CR>")
  editor:expect(
    "{ " .. windows .. ", vim.fn.expand('%'), vim.wo.winbar, vim.wo.number }",
    { 1, "level.snake", "", true }
  )

  editor:type(":Snake board<CR><C-w>h")
  editor:expect(windows, 2)
  editor:expect_no_lua_errors()
  editor:type(":quit<CR>")
  editor:expect_exit()
  editor:open_level()
end

tests["the keys act at the cursor of whichever split of the board is entered"] = function(editor)
  editor:open_board("1\n" .. second, "6 steps")
  editor:type(":split<CR>jw<C-w>jlw:quit<CR><C-w>blw")
  editor:expect_level("1  4 4 1 1 0 3  1 1  4 4  1 2 2 1 2 2")
  editor:see("  2  #  #  .")
end

tests["the board opens after a session that was saved with it"] = function(editor)
  editor:open_board()
  editor:type(":mksession<CR>:qall<CR>")
  editor:expect_exit()
  editor:open("notes.txt")
  editor:command("source Session.vim")
  editor:see("21 steps")
  editor:expect(windows, 1)
  editor:type(":Snake board<CR>")
  editor:see("Case 1 of 1: 21 steps")
  editor:expect(windows, 2)
end

return tests
