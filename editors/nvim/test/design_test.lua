-- Designing with the solver: the what-if map, play mode and transforms.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

-- @ . . 1
-- . # # .
-- . . . .
local ring = "3 4 1 1 0 2\n1 1\n1 4\n2 2\n2 3\n"

-- @ 1 . 2, where 2 unlocks 1
-- . . . .
local locked = "2 4 1 2 1 0\n1 1\n1 2\n1 4\n2 1\n"

---Reads the map off the screen, as a user would.
---@param editor test.Editor
---@param label string
---@return integer row
---@return integer col
local function find_on_map(editor, label)
  editor:see(label)
  local lines = editor:eval("vim.fn.getline(1, '$')")
  for row, line in ipairs(vim.list_slice(lines, 2)) do
    local at = line:find(label, 1, true)
    if at then
      local numbering = lines[1]:sub(1, vim.fn.strchars(line:sub(1, at)))
      return row, vim.fn.str2nr(numbering:match("(%d+)%s*$"))
    end
  end
  error(label .. " is not on the map")
end

tests["the map places a bean for a chosen answer, and that level is played to its end"] = function(editor)
  editor:open_board()
  editor:type("ii")
  editor:see("Longest: a new bean at 8 9")
  local row, col = find_on_map(editor, "25")
  editor:type(("9k9h%s%sb"):format(("j"):rep(row - 1), ("l"):rep(col - 1)))
  editor:see("Case 1 of 1: 25 steps")
  editor:see(("%d %d bean 3"):format(row, col))
  editor:type(":w<CR>:Snake solve<CR>")
  editor:hear("25 steps: ")
  local text = editor:eval("vim.fn.getbufline('level.snake', 1, '$')")

  editor:type("P")
  editor:see("Playing, step 0")
  editor:type((editor:messages():match("25 steps: (%u+)"):gsub(".", { L = "h", D = "j", U = "<Up>", R = "l" })))
  editor:see("Playing, step 25")
  editor:see("the best")
  editor:expect("vim.fn.getbufline('level.snake', 1, '$')", text)
end

tests["the wall map shows only changes, marks the longest, and follows edits and undo"] = function(editor)
  editor:open_board("1\n" .. ring, "3 steps")
  editor:type("i")
  editor:see("  1  @   *7    7   (1)")
  editor:see("  2  .    #    #    .")
  editor:see("Longest: a wall at 1 2")
  editor:type("lw")
  editor:see("  1  @    #3   .   (1)")
  editor:see("  2  -1   #r2  #r3  -1")
  editor:type("u")
  editor:see("  1  @   *7    7   (1)")
  editor:type("<Esc>")
  editor:see("  1  @→ →  →  1")
end

tests["a map and a game follow the tail rule"] = function(editor)
  -- . @ < .
  -- . > ^ .
  -- . 1 . .
  editor:open_board("1\n3 4 4 1 0 0\n1 2\n1 3\n2 3\n2 2\n3 2\n", "4 steps")
  editor:type("i")
  editor:see("  1  -1 ")
  editor:set({ tail = "frees" })
  editor:see("Case 1 of 1: 2 steps")
  editor:see("No single change")
  editor:see("  1  .    @    <    .")
  editor:type("Pj")
  editor:see("Playing, step 1")
  editor:set({ tail = "blocks" })
  editor:see("step 1 (D) is illegal")
  editor:see("Playing, step 0")
end

tests["a bean that is picked up has its own map"] = function(editor)
  editor:open_board("1\n" .. ring, "3 steps")
  editor:type("i3lm")
  editor:see("What if bean 1 stood here?")
  editor:see("  3  2    .    4   *5")
  editor:type("2jm")
  editor:see("Case 1 of 1: 5 steps")
  editor:see("What if this wall were toggled?")
end

tests["the map of an unsolvable level shows what solves it, and one with errors has none"] = function(editor)
  editor:open_board("1\n1 4 1 1 0 1\n1 1\n1 4\n1 2\n", "No solution")
  editor:type("i")
  editor:see("  1  @   *#3   .   ?1?")
  editor:type("<C-w>hGA0<Esc>")
  editor:see("! line 5")
  editor:see_no("#3")
end

tests["a board too wide for numbers keeps the signs, and the bar has the cursor's number"] = function(editor)
  editor:open_board("1\n2 40 1 1 0 0\n1 1\n1 40\n", "39 steps")
  editor:type("il")
  editor:see("  1  @  *  +  +")
  editor:see("  2  .  .  .  .")
  editor:see("1 2: 41")
  editor:type("j")
  editor:see("2 2: 39")
end

tests["a search that gave up is shown as such"] = function(editor)
  editor:configure([[vim.lsp.config("snakels", { settings = { snakels = { timeout = 0.001 } } })]])
  local hardest = editor.plugin .. "/../../internal/testkit/cases/testdata/hunted/hardest.in"
  editor:open_board(vim.fn.readblob(hardest), "gave up")
  editor:type("i")
  editor:wait("a ? on the map's first row", function()
    return editor:eval("vim.fn.getline(2)"):find("?", 1, true)
  end)
end

tests["a small window loses neither the board's edge nor a refusal"] = function(editor)
  editor:open_board()
  editor:command("set columns=80 lines=12")
  editor:type("i9l")
  editor:see("Longest: a wall at 1 4")
  editor:type("<Esc>")
  editor:see("  5  .  @")
  editor:type("Pj")
  editor:see("the snake's body is on 6 2")
end

tests["a game hides the route, refuses, hints, takes back and never edits"] = function(editor)
  editor:open_board("1\n" .. locked, "7 steps")
  editor:type("Pl")
  editor:see("bean 1 is locked until 2 is eaten")
  editor:see("  2  .  .  .  .")
  editor:type("?")
  editor:see("  2 {.} .  .  .")
  editor:type("w")
  editor:see("<Esc> ends the game, and then")
  editor:type("jlhlu<BS>")
  editor:see("Playing, step 2")
  editor:see("  2  .  @  .  .")
  editor:type("hl2lk")
  editor:see("  1  .  1  .  @")
  editor:type("2h")
  editor:see("9 steps; the best is 7")
  editor:type("<Esc>")
  editor:see("Case 1 of 1: 7 steps")
  editor:expect("vim.fn.getbufinfo('level.snake')[1].changed", 0)
end

tests["a pasted route plays from the start to its first illegal step"] = function(editor)
  editor:open_board("1\n" .. locked, "7 steps")
  editor:command("let @a = 'DRURR'")
  editor:type("Pjllp<C-r>a<CR>")
  editor:see("Playing, step 2")
  editor:see("step 3 (U) is illegal: bean 1 is locked")
  editor:type("pnonsense<CR>")
  editor:see("is no move (character 1)")
  editor:see("Playing, step 2")
  editor:type("p")
  editor:expect("vim.fn.mode()", "c")
  editor:paste("DRRRULL")
  editor:type("<CR>")
  editor:see("7 steps; that is the best")
end

tests["a hint says when the level is lost"] = function(editor)
  editor:open_board("1\n2 3 2 1 0 1\n1 2\n2 2\n1 3\n2 1\n", "1 step")
  editor:type("Ph?")
  editor:see("no longer")
end

tests["after an edit a game is played as far as it is legal, and errors do not lose it"] = function(editor)
  editor:open_board("1\n" .. ring, "3 steps")
  editor:type("P2j3l<C-w>h5Gr1")
  editor:see("  2  .  .  #  .")
  editor:see("Playing, step 5")
  editor:type("rx")
  editor:see("errors first")
  editor:type("r3")
  editor:see("step 3 (R) is illegal")
  editor:see("  3  @ !#! .  .")
  editor:type("<C-w>lk")
  editor:see("Playing, step 3")
  editor:see("  2  @  .  #  .")
end

tests["a game outlives a board that shrinks under it, and ends in another case"] = function(editor)
  editor:open_board("2\n3 4 1 1 0 0\n1 1\n1 4\n" .. locked, "3 steps")
  editor:type("P2j<C-w>h2Gr2")
  editor:see("step 2 (D) is illegal")
  editor:type("G")
  editor:see("Case 2 of 2: 7 steps")
  editor:see("The board went to case 2, so that game")
end

tests["a transform is chosen from Neovim's menu, keeps the answer and is one undo step"] = function(editor)
  editor:open_board("1\n" .. ring, "3 steps")
  editor:type("t1<CR>")
  editor:expect_level("1  4 3 1 1 0 2  1 3  4 3  2 2 3 2")
  editor:see("Case 1 of 1: 3 steps")
  editor:type("t<Esc>u")
  editor:expect_level("1\n" .. ring)
end

tests["a column is inserted at the cursor's cell"] = function(editor)
  editor:choose_by_title()
  editor:open_board("1\n" .. ring, "3 steps")
  editor:type("2l")
  editor:transform("column.*left")
  editor:expect_level("1  3 5 1 1 0 2  1 1  1 5  2 2 2 4")
end

tests["the board stays on a case that is moved, through undo and redo"] = function(editor)
  editor:choose_by_title()
  editor:open_board("2\n" .. ring .. locked, "3 steps")
  editor:transform("down")
  editor:expect_level("2\n" .. locked .. ring)
  editor:see("Case 2 of 2: 3 steps")
  editor:type("u")
  editor:see("Case 1 of 2: 3 steps")
  editor:type("<C-r>")
  editor:see("Case 2 of 2: 3 steps")
  editor:type("<C-w>hu")
  editor:see("Case 1 of 2: 3 steps")
end

tests["the cases are sorted by answer in one undo step, and the board stays on its level"] = function(editor)
  local short = "1 2 1 1 0 0\n1 1\n1 2\n"
  editor:choose_by_title()
  editor:open_board("3\n" .. locked .. ring .. short, "7 steps")
  editor:transform("Sort")
  editor:expect_level("3\n" .. short .. ring .. locked)
  editor:see("Case 3 of 3: 7 steps")
  editor:transform("Sort")
  editor:see("already in order")
  editor:type("u")
  editor:expect_level("3\n" .. locked .. ring .. short)
  editor:see("Case 1 of 3: 7 steps")
end

tests["a case is copied out as a file of its own, but over no other"] = function(editor)
  editor:choose_by_title()
  editor:open_board("2\n" .. ring .. locked, "3 steps")
  editor:type("]]")
  editor:transform("Copy")
  editor:type("<C-u>level.snake<CR>")
  editor:see("level.snake exists already")
  editor:type("t<CR>:w<CR>")
  editor:expect_file("level-case2.snake", "1\n" .. locked)
  editor:see("Case 1 of 1: 7 steps")
end

tests["a case is copied out by a code action, with no blank line after it"] = function(editor)
  editor:choose_by_title()
  editor:open("level.snake", "2\n" .. ring .. locked)
  editor:see("7 steps")
  editor:type("7G:let choice = 'Copy case 2'<CR>gra")
  editor:expect("vim.fn.expand('%:t')", "level-case2.snake")
  editor:type(":w<CR>")
  editor:expect_file("level-case2.snake", "1\n" .. locked)
end

return tests
