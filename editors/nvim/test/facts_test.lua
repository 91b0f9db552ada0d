-- What matters in a level, and making a puzzle of it.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

-- @ 1 2, where 1 unlocks 2
local idle_key = "1 3 1 2 1 0\n1 1\n1 2\n1 3\n1 2\n"

local text = "vim.fn.getbufline('level.snake', 1, '$')"

local function start(editor, level, lens)
  editor:choose_by_title()
  editor:open_board(level, lens)
end

tests["facts: they stand under the board, follow edits and undo, and stay out of a game"] = function(editor)
  local idle = { "4 5 #", "4 6 #", "5 6 #", "5 7 #" }
  start(editor)
  editor:see("108 routes · body +4 · greedy solves it ·")
  editor:see("4 idle walls")
  editor:expect_cells("SnakeIdle", idle)
  editor:type("P")
  editor:see("Playing, step 0")
  editor:expect_cells("SnakeIdle", {})
  assert(not editor:screen():lower():find("greedy") and not editor:screen():find("To bean"), editor:screen())
  editor:type("<Esc>")
  editor:transform("idle")
  editor:see("That ")
  editor:see_no("4 idle walls")
  editor:see("108 routes")
  editor:expect_cells("SnakeIdle", {})
  editor:type("u")
  editor:expect_cells("SnakeIdle", idle)
end

tests["facts: an idle key is faded on the board and in the text, unless that is turned off"] = function(editor)
  local hints = "vim.tbl_map(function(d) return { d.code, d.lnum, d._tags } end, vim.diagnostic.get())"
  start(editor, "1\n" .. idle_key, "2 steps")
  editor:see("1 unlocks 2 (idle)")
  editor:expect_cells("SnakeIdle", { "1 3 (2)" })
  editor:expect(hints, { { "no-effect", 5, { unnecessary = true } } })
  editor:set({ diagnostics = { noEffect = false } })
  editor:expect(hints, {})
end

tests["facts: a puzzle is made of one case, in one undo step"] = function(editor)
  start(editor, "2\n" .. idle_key .. editor.sample:sub(3), "2 steps")
  local before = editor:eval(text)
  editor:type("]]")
  editor:transform("puzzle")
  editor:see("That ")
  editor:see("tight · 1 route")
  editor:expect(("vim.list_slice(%s, 1, 6)"):format(text), vim.list_slice(before, 1, 6))
  editor:type("u")
  editor:expect(text, before)
  editor:see("108 routes")
end

-- Keeps the board asking: every reply says that the puzzle is still being made.
local never_done = [[(function()
  local client = vim.lsp.get_clients()[1]
  local request = client.request
  _G.asked = 0
  function client:request(method, params, handler, buf)
    if method ~= "snakels/edit" or params.gesture.kind ~= "makePuzzle" then
      return request(self, method, params, handler, buf)
    end
    asked = asked + 1
    return request(self, method, params, function(err, ...)
      handler(err, { edits = {}, case = 1, progress = "Making a puzzle…" }, select(2, ...))
    end, buf)
  end
end)()]]

for how, keys in pairs({ Escape = "<Esc>", ["a game"] = "P", ["an edit"] = "<C-w>hGr1" }) do
  tests[("facts: the code action shows its progress on the board, and %s cancels it"):format(how)] = function(editor)
    start(editor)
    editor:eval(never_done)
    editor:type("q2G:let choice = 'puzzle'<CR>gra")
    editor:see("Making a puzzle… (<Esc> cancels)")
    editor:expect("asked > 2", true)
    editor:type(keys)
    editor:see_no("Making a puzzle")
    editor:expect("vim.tbl_count(vim.lsp.get_clients()[1].requests)", 0)
    editor:expect(text .. "[4]", "1 8")
  end
end

tests["facts: the wall map has the command line's numbers, and a legend of the signs in use"] = function(editor)
  start(editor)
  editor:type("i")
  editor:see("Fewest routes: a wall at 2 3")
  local printed = vim.fn.systemlist({ "snakels", "whatif", editor.home .. "/level.snake" })
  local want = vim.fn.split(vim.fn.join(vim.list_slice(printed, 2, 10)))
  editor:expect([[vim.fn.split((vim.fn.join(vim.fn.getline(1, 9)):gsub("*", " ")))]], want)
  editor:see("*r12")
  editor:see("same steps, fewer routes")
  editor:see_no("no solution")
  editor:see_no("gave up")
end

return tests
