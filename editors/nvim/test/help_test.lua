-- Signature help and completion.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

local lines = "vim.api.nvim_buf_get_lines(0, 0, -1, true)"

local function start_typing(editor, text)
  editor:open("level.snake", text)
  editor:expect("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  editor:type("GA")
end

---Waits after each key for the replies to all that it asked.
local function type_slowly(editor, keys)
  for key in keys:gmatch(".") do
    editor:type(key == "\n" and "<CR>" or key)
    editor:eval([[vim.lsp.get_clients()[1]:request_sync("$/barrier", {}, 60000, 0)]])
    editor:expect("vim.tbl_count(vim.lsp.get_clients()[1].requests)", 0)
  end
end

-- The line "1 1" is the start of two items that completion has there, 1 10 and 1 12.
local text = "2\n12 12 3 2 1 0\n1 11\n1 1\n1 2\n12 9\n3 1\n1 2\n1\n3 1 0 0 0\n1 1\n"

for name, setup in pairs({
  ["by default"] = "",
  ["with completion at every key"] = [[
    vim.api.nvim_create_autocmd("InsertCharPre", { callback = vim.schedule_wrap(function() vim.lsp.completion.get() end) })
  ]],
}) do
  tests["numbers and Enter give exactly the text typed, " .. name] = function(editor)
    editor:configure(setup)
    start_typing(editor, "")
    type_slowly(editor, text)
    editor:expect(lines, vim.split(text, "\n"))
  end
end

tests["a space or a new line says which number comes next"] = function(editor)
  start_typing(editor, "")
  editor:see("T: number of cases")
  editor:type("1<CR>5 ")
  editor:see("W: width in columns, 1 to 20")
  type_slowly(editor, "9 1 3 0 0\n1 1\n2 2\n")
  editor:see("bean 2 of 3: row, 1 to 5")
  editor:type("3 ")
  editor:see("bean 2 of 3: column, 1 to 9")
  editor:type("<C-c>")
  editor:see_no("column, 1 to 9")
end

tests["CTRL-S marks the number that is being typed"] = function(editor)
  local marked = [[vim.iter(vim.api.nvim_list_bufs()):map(function(buf)
    for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(buf, -1, 0, -1, { details = true })) do
      if mark[4].hl_group == "LspSignatureActiveParameter" then
        return vim.api.nvim_buf_get_text(buf, mark[2], mark[3], mark[4].end_row, mark[4].end_col, {})[1]
      end
    end
  end):totable()]]
  editor:configure("vim.treesitter.start = function() end") -- some builds of Neovim lack the parser for Markdown
  start_typing(editor, "")
  editor:type("1<CR>5 ")
  editor:see("W: width in columns, 1 to 20")
  editor:type("<C-s>")
  editor:expect(marked, { "W" })
end

local function choose(editor, shown)
  editor:type("<C-x><C-o>")
  editor:see(shown)
  editor:see_no("Value")
  editor:type("<C-y>")
end

tests["completion adds a case and raises T"] = function(editor)
  start_typing(editor, "1\n1 3 1 1 0 0\n1 1\n1 3")
  editor:type("<CR>")
  choose(editor, "a small valid case")
  editor:expect_level("2  1 3 1 1 0 0  1 1  1 3  3 4 2 2 1 1  1 2  1 1  3 4  3 1  1 2  2 2")
  editor:see("7 steps")
end

tests["completion gives a whole cell, and a relation's beans"] = function(editor)
  start_typing(editor, "1\n3 3 2 2 1 0\n1 1")
  editor:type("<CR>")
  choose(editor, "below segment 1")
  type_slowly(editor, "\n3 3\n1 3\n")
  choose(editor, "the bean at 3 3")
  editor:see("key bean · relation 1 of 1: the locked bean, 1 to 2")
  choose(editor, "the bean at 1 3")
  editor:expect_level("1  3 3 2 2 1 0  1 1  2 1  3 3  1 3  1 2")
end

return tests
