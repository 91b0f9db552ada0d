-- The board under the user's options, on a screen of 80 by 24.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

-- The largest board that the judge allows, with a route along the top and down the right.
local largest = "1\n20 20 2 2 0 0\n1 2\n1 1\n1 20\n20 20\n"

---Draws a wall in the far corner, and expects all four edges of the board on the screen.
---@param editor test.Editor
---@param command string
---@param right string how the route shows a step to the right
---@param down string
local function draw_in_the_corner(editor, command, right, down)
  editor:configure(("vim.cmd(%q)"):format(command))
  editor:open_level(largest, "37 steps")
  editor:command("set columns=80 lines=24")
  editor:type(":Snake board<CR>G19lhw")
  editor:expect_level("1  20 20 2 2 0 1  1 2 1 1  1 20 20 20  20 19")
  editor:see("Case 1 of 1: 37 steps")
  editor:see("    1 2 3 4 5 6 7 8 9 10  12  14  16  18  20")
  editor:see("  1 > @" .. right .. (right .. " "):rep(17) .. "1")
  editor:see(" 19 " .. (". "):rep(19) .. down)
  editor:see(" 20 " .. (". "):rep(18) .. "# 2")
  editor:expect("vim.fn.line('.', vim.fn.bufwinid('level.snake'))", 1)
  editor:type("ggiP2j")
  editor:see("Playing, step 2")
  editor:type("<Esc>:w<CR>")
  editor:expect_file("level.snake", "1\n20 20 2 2 0 1\n1 2\n1 1\n1 20\n20 20\n20 19\n")
end

for _, command in ipairs({
  "set nocompatible", -- the defaults
  "set foldmethod=indent shiftwidth=2 foldcolumn=2",
  "set foldmethod=expr foldexpr=1 | autocmd FileType snake setlocal nofoldenable",
  "set number relativenumber signcolumn=yes:2 statuscolumn=%l%s",
  "set list listchars=space:_,trail:-,eol:$ spell conceallevel=2 colorcolumn=10 cursorline cursorcolumn",
  "set wrap linebreak breakindent showbreak=>> smoothscroll textwidth=10",
  "set scrolloff=999 sidescrolloff=8",
  "set scrollbind cursorbind",
  "set virtualedit=all selection=exclusive selectmode=mouse,key startofline whichwrap+=h,l",
  "set nosplitright splitbelow noequalalways splitkeep=screen winwidth=30 winminwidth=10",
  "set cmdheight=0 laststatus=3 winbar=%f showtabline=2",
  "set nohidden confirm autowriteall autochdir undofile backup report=0",
  "autocmd BufEnter,WinEnter * setlocal number",
}) do
  tests["the whole of a 20 by 20 board shows after :" .. command] = function(editor)
    draw_in_the_corner(editor, command, "→", "↓")
  end
end

for _, command in ipairs({ "set ambiwidth=double", "call setcellwidths([[0x2190, 0x2193, 2]])" }) do
  tests["the route is drawn in letters after :" .. command] = function(editor)
    draw_in_the_corner(editor, command, "R", "D")
  end
end

for _, command in ipairs({ "set rightleft", "set scrollbind", "diffthis", "set readonly", "set nomodifiable" }) do
  tests["the board does not inherit :" .. command] = function(editor)
    editor:open_level()
    editor:command(command)
    editor:type(":Snake board<CR>3.")
    editor:see("Step 3 of 21")
    editor:see("  4  . (1) ^  #  #  #  .  .  .")
    editor:expect("{ vim.wo.diff, vim.wo.scrollbind, vim.v.warningmsg }", { false, false, "" })
  end
end

-- A message that is longer than the command line waits for Enter, and the board behind it is not redrawn.
tests["what came of a key stands under the grid until the next, and never waits for Enter"] = function(editor)
  editor:open_board()
  editor:command("set columns=80 lines=24 | messages clear")
  editor:type("ss")
  editor:see("The snake is now one cell long. Undo brings")
  editor:type("l")
  editor:see_no("one cell long")
  editor:type("Pl")
  editor:see("Playing, step 1")
  editor:type("p42<CR>")
  editor:see("'4' is no move (character 1)")
  editor:see("Playing, step 1")
  editor:type("pRR<CR>")
  editor:see_no("is no move")
  editor:expect("vim.fn.execute('messages')", "")
end

tests["under a board as tall as the screen, the command line says what came of a key"] = function(editor)
  editor:open_board(largest, "37 steps")
  editor:command("set columns=80 lines=24")
  editor:type("ss")
  editor:see("\nThe snake is now one cell long. Undo brings the old one back.")
end

tests["w takes a selection of Select mode"] = function(editor)
  editor:configure("vim.cmd('set selectmode=key keymodel=startsel')")
  editor:open_board("1\n2 4 1 1 0 0\n1 1\n1 4\n", "3 steps")
  editor:type("lwj<S-End>w")
  editor:expect_level("1  2 4 1 1 0 4  1 1  1 4  1 2 2 2 2 3 2 4")
  editor:expect("vim.fn.mode()", "n")
end

tests["in narrow cells a map's sign does not run into the next bean's number"] = function(editor)
  editor:open_board("1\n3 20 1 1 0 2\n1 1\n1 4\n2 2\n2 3\n", "3 steps")
  editor:command("set columns=80")
  editor:type("i")
  editor:see("  1 @ * + 1). .")
end

tests["the cells narrow and widen with the screen, and the cursor keeps its cell"] = function(editor)
  editor:open_board(largest, "37 steps")
  editor:type("9j16l")
  editor:see("  1  >  @→ →  →")
  editor:command("set columns=80")
  editor:see("  1 > @→→ →")
  editor:type("w")
  editor:command("set columns=120")
  editor:see("  1  >  @→ →  →")
  editor:type("lw")
  editor:expect_level("1  20 20 2 2 0 2  1 2 1 1  1 20 20 20  10 18 10 19")
end

return tests
