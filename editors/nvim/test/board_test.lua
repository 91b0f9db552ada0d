---@type table<string, fun(editor: test.Editor)>
local tests = {}

-- . . . .
-- @ . . 1
-- ^ . . .
local small = "3 4 2 1 0 0\n2 1\n3 1\n2 4\n"

tests["painting a wall changes the text, N and the lens, and undo restores them"] = function(editor)
  editor:open_board()
  editor:see("  4  . (1)")
  -- Without this cell the snake has to go round the other way.
  editor:type("4klllw")
  editor:expect("vim.fn.getbufline('level.snake', 4)[1]", "1 9")
  editor:expect("vim.list_contains(vim.fn.getbufline('level.snake', 5, '$'), '1 5')", true)
  editor:see_no("21 steps")
  editor:see_no("Solving")
  editor:type("u")
  editor:expect_level(editor.sample)
  editor:see("Case 1 of 1: 21 steps")
end

tests["the replay steps both ways, pauses and plays to step 21"] = function(editor)
  editor:open_board()
  editor:type("3.,")
  editor:see("Step 2 of 21")
  editor:see("(1)")
  editor:type("pp")
  editor:expect("vim.wo.winbar:match('Step %d+')", "Step 2")
  editor:type("p")
  editor:see("Step 21 of 21")
  editor:see_no("(1)")
  editor:expect("vim.fn.getline(5):find('@')", 9)
  editor:expect("vim.fn.getline(3):find('2', 5) == nil", true)
  editor:type("<Esc>")
  editor:see("(1)")
end

tests["the leg to the next bean shows its direction, side by side where it passes twice"] = function(editor)
  editor:open_board("1\n1 5 1 2 1 0\n1 2\n1 5\n1 1\n1 2\n", "7 steps")
  editor:see("  1 (2) @→ →  →  1")
  editor:type("3.")
  editor:see("  1  2  ←  ←  ←  @←")
  -- The snake turns round in the square before it can reach the bean behind it.
  editor:command("call setbufline('level.snake', 2, ['2 5 2 1 0 3', '1 3 1 2', '1 1', '2 1 2 2', '2 3'])")
  editor:see("To bean 1: → ")
  editor:wait("both ways out of 1 4", function()
    return editor:eval("vim.fn.getline(2)"):find(">← @→ [^ ]+← ")
  end)
end

tests["every step of each leg of a route that crosses itself stands out in turn"] = function(editor)
  local level = "1\n6 6 6 5 3 7\n6 2 5 2 5 1 4 1 3 1 3 2\n1 5 1 3 2 4 4 3 3 6\n1 2 2 3 3 4\n"
  editor:open_board(level .. "2 1 2 3 2 6 4 2 4 4 4 5 4 6\n", "39 steps")
  local moves = { U = { -1, 0, "↑" }, D = { 1, 0, "↓" }, L = { 0, -1, "←" }, R = { 0, 1, "→" } }
  local row, col = 6, 2
  for bean, leg in ipairs({ "RRRULLLLUURRRRUU", "LL", "LDDRRU", "ULLDDLDDRRU", "URRR" }) do
    local arrows = {}
    for letter in leg:gmatch(".") do
      table.insert(arrows, ("%d %d %s"):format(row, col, moves[letter][3]))
      row, col = row + moves[letter][1], col + moves[letter][2]
    end
    table.sort(arrows)
    editor:see("To bean " .. bean)
    editor:expect_cells("SnakeLeg", arrows)
    editor:type(#leg .. ".")
  end
  editor:type("16,")
  editor:see("To bean 3: ↑")
  editor:type("<Esc>")
  editor:see("To bean 1: 3→ ↑ 4← 2↑ 4→ 2↑")
end

tests["each of several quick gestures is one undo step"] = function(editor)
  editor:open_board("1\n" .. small, "3 steps")
  editor:type("klwlw")
  editor:expect_level("1  3 4 2 1 0 2  2 1 3 1  2 4  1 2 1 3")
  editor:type("jj<C-v>hw")
  editor:expect_level("1  3 4 2 1 0 4  2 1 3 1  2 4  1 2 1 3 3 2 3 3")
  editor:type("u")
  editor:expect_level("1  3 4 2 1 0 2  2 1 3 1  2 4  1 2 1 3")
  editor:type("u")
  editor:expect_level("1  3 4 2 1 0 1  2 1 3 1  2 4  1 2")
  editor:type("<C-r>")
  editor:expect_level("1  3 4 2 1 0 2  2 1 3 1  2 4  1 2 1 3")
end

tests["beans are added, locked, unlocked, moved and removed"] = function(editor)
  editor:open_board("1\n" .. small, "3 steps")
  editor:type("kb")
  editor:expect_level("1  3 4 2 2 0 0  2 1 3 1  2 4 1 1")
  editor:type("Kj3lK")
  editor:expect_level("1  3 4 2 2 1 0  2 1 3 1  2 4 1 1  2 1")
  editor:type("KK")
  editor:expect_level("1  3 4 2 2 0 0  2 1 3 1  2 4 1 1")
  editor:type("mjm")
  editor:expect_level("1  3 4 2 2 0 0  2 1 3 1  3 4 1 1")
  editor:type("b")
  editor:expect_level("1  3 4 2 1 0 0  2 1 3 1  1 1")
end

tests["a gesture that starts or ends on the wrong cell says so, and one that loses walls too"] = function(editor)
  editor:open_board("1\n" .. small, "3 steps")
  editor:type("lm")
  editor:see("there is no bean on 2 2")
  editor:type("jw2lkmj2hm")
  editor:see("3 2 is a wall")
  editor:type("2km")
  editor:expect_level("1  3 4 2 1 0 1  2 1 3 1  1 2  3 2")
  editor:type("jjllwR<C-u>3 3<CR>")
  editor:see("1 wall fell off")
end

tests["G and gg go by the board's rows, not by the lines around them"] = function(editor)
  editor:open_board("1\n" .. small, "3 steps")
  editor:type("G$wggw2Ghw")
  editor:expect_level("1  3 4 2 1 0 3  2 1 3 1  2 4  1 4 2 3 3 4")
  editor:type("gghsGs")
  editor:expect_level("1  3 4 3 1 0 3  1 2 2 2 3 2  2 4  1 4 2 3 3 4")
end

tests["the snake is redrawn and the board resized"] = function(editor)
  editor:open_board("1\n" .. small, "3 steps")
  editor:type("lsk2lhs")
  editor:expect_level("1  3 4 3 1 0 0  2 2 1 2 1 3  2 4")
  editor:see("2 steps")
  editor:type("R<C-u>5 6<CR>")
  editor:expect_level("1  5 6 3 1 0 0  2 2 1 2 1 3  2 4")
  editor:see("  5  .  .  .  .  .  .")
end

tests["the snake is not laid across a wall, and goes on from where it was"] = function(editor)
  editor:open_board("1\n3 4 2 1 0 1\n2 1\n3 1\n2 4\n1 3\n", "3 steps")
  editor:type("ksll")
  editor:see("1 3 is a wall")
  editor:see("  1 {@}{<} #  .")
  editor:type("2ljs")
  editor:expect_level("1  3 4 3 1 0 1  1 1 1 2 2 2  2 4  1 3")
end

tests["a gesture that cannot be done, or is outdated, changes nothing"] = function(editor)
  editor:configure("vim.ui.input = function(_, confirm) _G.confirm = confirm end")
  editor:open_board("1\n" .. small, "3 steps")
  editor:type("w")
  editor:see("2 1 is under the snake")
  editor:expect_level("1\n" .. small)

  editor:type("R")
  editor:expect("_G.confirm ~= nil", true)
  editor:command("call setbufline('level.snake', 5, '1 4')")
  editor:command("lua confirm('9 9')")
  editor:see("The text changed first, so nothing")
  editor:expect_level("1  3 4 2 1 0 0  2 1 3 1  1 4")
end

tests["the board follows the cursor and the typing, and a cell leads to its line"] = function(editor)
  editor:open_board("2\n" .. small .. "1 3 1 1 0 0\n1 1\n1 3\n", "3 steps")
  editor:type("3l")
  editor:expect("vim.wo.winbar:sub(-3)", "2 4")
  editor:type("<CR>")
  editor:expect("{ vim.fn.expand('%'), vim.fn.line('.') }", { "level.snake", 5 })
  editor:see("  2  @→ →  → [1]")
  editor:type("G")
  editor:see("Case 2 of 2: 2 steps")
  editor:type("A0")
  editor:see("  1  @  . !.!")
  editor:see("! line 8: ")
end

tests["an unsolvable case shows what is to blame"] = function(editor)
  editor:open_board("1\n1 3 1 1 0 1\n1 1\n1 3\n1 2\n", "No solution")
  editor:see("?1?")
  editor:type("p")
  editor:see("there is no route to replay")
end

tests["the board's keys are its own, listed by g?, and it closes cleanly"] = function(editor)
  editor:open_level()
  local global_keys = editor:eval("#vim.api.nvim_get_keymap('')")
  editor:type(":Snake board<CR>")
  editor:see("Case 1 of 1")
  editor:command("set eventignore=FileType") -- some builds of Neovim lack the parser that highlights help
  editor:type("g?")
  editor:see("replay or pause the route")
  editor:type(":quit<CR>Pg?")
  editor:see("take back [count] moves")
  editor:type(":quit | set eventignore=<CR><Esc>")
  editor:see("Case 1 of 1: 21 steps")
  editor:expect("#vim.api.nvim_get_keymap('')", global_keys)
  editor:type("pq")
  editor:see_no("Case 1 of 1")
  editor:type(":Snake board<CR>")
  editor:see("Case 1 of 1: 21 steps")
  editor:command("bdelete level.snake")
  editor:see_no("21 steps")
end

return tests
