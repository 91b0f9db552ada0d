-- A level is understood while it is being typed.

---@type table<string, fun(editor: test.Editor)>
local tests = {}

-- Each line, with its label. A bean's gains its lock once the relation is typed.
local file = {
  { "2" },
  { "3 5 3 3 1 2" },
  { "1 3", "head" },
  { "1 2", "segment 2" },
  { "1 1", "tail" },
  { "3 1", "bean 1" },
  { "1 5", "bean 2" },
  { "3 5", "bean 3" },
  { "3 2", "3 unlocks 2 (3 5 → 1 5)" },
  { "2 2", "wall" },
  { "2 3", "wall" },
  { "2 3 2 1 0 1" },
  { "1 2", "head" },
  { "1 1", "tail" },
  { "2 3", "bean 1" },
  { "2 2", "wall" },
}

-- Asked for, not read from the screen: a reply is known to be of the text as it now is,
-- and comes after that text's diagnostics.
local read_labels = [[
  function _G.labels()
    local client, labels = vim.lsp.get_clients()[1], {}
    local reply = client:request_sync("textDocument/inlayHint", {
      textDocument = vim.lsp.util.make_text_document_params(0),
      range = { start = { line = 0, character = 0 }, ["end"] = { line = vim.fn.line("$"), character = 0 } },
    }, 60000, vim.fn.bufnr())
    for _, hint in ipairs(reply.result) do
      if hint.paddingLeft then
        table.insert(labels, vim.fn.getline(hint.position.line + 1) .. " " .. hint.label:gsub(",.*", ""))
      end
    end
    return labels
  end
]]

---@param editor test.Editor
---@param lines string[][] the text's lines, with the labels that they must have
local function check_labels(editor, lines)
  local texts, want = {}, {}
  for i, line in ipairs(lines) do
    texts[i] = line[1]
    want[#want + 1] = line[2] and table.concat(line, " ")
  end
  editor:expect("vim.fn.split(vim.fn.join(vim.fn.getline(1, '$'), ','), ',')", texts)
  local got = editor:eval("labels()")
  assert(vim.deep_equal(got, want), vim.inspect({ got = got, want = want }))
end

local underlined = "vim.tbl_map(function(d) return d.lnum + 1 end, vim.diagnostic.get(0))"

tests["a file is typed with no false message, and a deleted bean is repaired by the first fix"] = function(editor)
  editor:configure(read_labels)
  editor:open("level.snake", "")
  editor:expect("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  editor:type("i")
  for i, line in ipairs(file) do
    editor:type(line[1] .. (i < #file and "<CR>" or "<Esc>"))
    check_labels(editor, vim.list_slice(file, 1, i))
    -- What is missing is said on the count that is short: T, or one of the last case's.
    for _, number in ipairs(editor:eval(underlined)) do
      assert(number == 1 and i < 12 or number == 2 and i < 11 or number == 12 and i < 16, editor:screen())
    end
  end
  editor:expect(underlined, {})
  editor:see("12 steps")

  editor:type("6Gdd")
  editor:see("Fix 1 error")
  editor:type("u")
  check_labels(editor, file)
  editor:expect(underlined, {})
  editor:type("<C-r>")
  editor:expect(underlined, { 2 })
  editor:type("2G06lgra")
  editor:see("1: Set K to 2 and renumber 1 relation")
  editor:type("1<CR>")
  editor:expect_level("2  3 5 3 2 1 2  1 3 1 2 1 1  1 5 3 5  2 1  2 2 2 3  2 3 2 1 0 1  1 2 1 1  2 3  2 2")
  editor:see("6 steps")
  editor:expect(underlined, {})
end

tests["a line opened between the beans and the walls can be made a wall"] = function(editor)
  editor:open_level("1\n4 5 2 1 0 2\n1 2\n1 1\n1 5\n2 3\n3 3\n", "3 steps")
  editor:type("6GO1 3<Esc>")
  editor:see("1 3 bean 2 or wall?")
  editor:see("N says 2 walls")
  editor:type("2G$gra")
  editor:see("1: Make it a wall: set N to 3")
  editor:type("1<CR>")
  editor:see("1 3 wall")
  editor:see("9 steps")
end

tests["the lens of a case with errors goes to the first, from the text and from the board"] = function(editor)
  local place = "{ vim.fn.expand('%'), vim.fn.line('.') }"
  editor:open_level("1\n3 3 1 1 0 3\n1 1\n3 3\n1 9\n2 9\n3 9\n", "Fix 3 errors to solve")
  editor:type("2G:lua vim.lsp.codelens.run()<CR>")
  editor:expect(place, { "level.snake", 5 })
  editor:type("G:Snake solve<CR>")
  editor:expect(place, { "level.snake", 5 })
  editor:type("gg:Snake board<CR>")
  editor:expect("vim.bo.filetype", "snakeboard")
  editor:type(":Snake solve<CR>")
  editor:expect(place, { "level.snake", 5 })
end

return tests
