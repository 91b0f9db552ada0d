-- Runs the tests, each against a real Neovim of its own, with `snakels` on PATH:
--
--   nvim --clean -l editors/nvim/test/run.lua [PATTERN]

local folder = vim.fs.dirname(vim.fn.fnamemodify(arg[0], ":p"))
package.path = folder .. "/?.lua;" .. package.path
local Editor = require("editor")

assert(vim.fn.executable("snakels") == 1, "snakels is not on PATH")
io.write("Neovim ", tostring(vim.version()), "\n")

local passed, failed = 0, 0
for _, file in ipairs(vim.fn.glob(folder .. "/*_test.lua", true, true)) do
  for name, test in vim.spairs(dofile(file)) do
    if name:find(arg[1] or "") then
      local editor = Editor.new(vim.fs.dirname(folder))
      local ok, err = xpcall(function()
        test(editor)
        editor:expect_no_lua_errors()
      end, debug.traceback)
      editor:close()
      io.write(ok and "ok    " or "FAIL  ", name, "\n", ok and "" or err .. "\n")
      passed, failed = passed + (ok and 1 or 0), failed + (ok and 0 or 1)
    end
  end
end
io.write(("%d passed, %d failed\n"):format(passed, failed))
os.exit(failed == 0 and passed > 0 and 0 or 1)
