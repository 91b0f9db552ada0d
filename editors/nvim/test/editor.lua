-- A Neovim that a test types into and reads the screen of, in a home of its own.

local patience_ms = tonumber(vim.env.SNAKELS_PATIENCE_MS) or 60000

---@class test.Editor
---@field home string
---@field plugin string
---@field sample string the text of examples/sample.snake
---@field env table<string, string> of the next Neovim that starts
---@field private channel? integer
local Editor = {}
Editor.__index = Editor

---Installs the plugin as a package, by a link to editors/nvim.
---@param plugin string
---@return test.Editor
function Editor.new(plugin)
  local home = vim.fn.tempname()
  local packages = home .. "/.local/share/nvim/site/pack/snakels/start"
  vim.fn.mkdir(packages, "p")
  assert(vim.uv.fs_symlink(plugin, packages .. "/snakels"))
  local sample = table.concat(vim.fn.readfile(plugin .. "/../../examples/sample.snake"), "\n") .. "\n"
  local env = { HOME = home, PATH = vim.env.PATH }
  return setmetatable({ home = home, plugin = plugin, sample = sample, env = env }, Editor)
end

---@param name string
---@param text string
function Editor:write(name, text)
  local path = vim.fs.joinpath(self.home, name)
  vim.fn.mkdir(vim.fs.dirname(path), "p")
  vim.fn.writefile(vim.split(text, "\n"), path, "b")
end

---@param lua string the user's init.lua
function Editor:configure(lua)
  self:write(".config/nvim/init.lua", lua)
end

---Makes a menu pick the entry whose title holds the global `choice`, since its numbers vary with the case.
function Editor:choose_by_title()
  self:configure([[
    vim.ui.select = function(items, options, confirm)
      local title = options.format_item or tostring
      local i, item = vim.iter(ipairs(items)):find(function(_, item) return title(item):find(vim.g.choice) end)
      confirm(item, i)
    end
  ]])
end

---Picks from the board's menu of transforms. It needs choose_by_title.
---@param title string
function Editor:transform(title)
  self:type((":let choice = '%s'<CR>t"):format(title))
end

---Opens a file, starting Neovim on it if need be.
---@param name string
---@param text? string what to write to it first
function Editor:open(name, text)
  if text then
    self:write(name, text)
  end
  if self.channel then
    self:command("edit " .. name)
    return
  end
  self.channel = vim.fn.jobstart(
    { vim.v.progpath, "--embed", "--headless", "-n", "--cmd", "set columns=160 lines=60", name },
    { rpc = true, cwd = self.home, clear_env = true, env = self.env }
  )
  self:expect("vim.v.vim_did_enter", 1)
end

---Opens a level and waits for its lens.
---@param text? string the sample if left out
---@param lens? string
function Editor:open_level(text, lens)
  self:open("level.snake", text or self.sample)
  self:see(lens or "21 steps")
end

---Opens a level and its board, whose cursor is then on the head.
---@param text? string
---@param lens? string
function Editor:open_board(text, lens)
  self:open_level(text, lens)
  self:type(":Snake board<CR>")
  self:see("Case 1 of")
end

---@param keys string
function Editor:type(keys)
  vim.rpcrequest(self.channel, "nvim_input", keys)
end

---@param text string
function Editor:paste(text)
  vim.rpcrequest(self.channel, "nvim_paste", text, true, -1)
end

---@param command string
function Editor:command(command)
  vim.rpcrequest(self.channel, "nvim_command", command)
end

---@param expression string Lua
---@return any
function Editor:eval(expression)
  return vim.rpcrequest(self.channel, "nvim_exec_lua", "return " .. expression, {})
end

---Changes the settings of the server that is running.
---@param settings table
function Editor:set(settings)
  local lua = [[
    local client = vim.lsp.get_clients()[1]
    client.settings.snakels = ...
    client:notify("workspace/didChangeConfiguration", { settings = client.settings })
  ]]
  vim.rpcrequest(self.channel, "nvim_exec_lua", lua, { settings })
end

---@return string
function Editor:screen()
  self:command("redraw")
  return self:eval([[vim.iter(vim.fn.range(1, vim.o.lines)):map(function(row)
    local cells = vim.tbl_map(function(col) return vim.fn.screenstring(row, col) end, vim.fn.range(1, vim.o.columns))
    return (table.concat(cells):gsub("%s+$", ""))
  end):join("\n")]])
end

---@return string
function Editor:messages()
  return self:eval("vim.fn.execute('messages')")
end

---@param what string
---@param condition fun(): any
function Editor:wait(what, condition)
  -- Not vim.wait's own condition: a request to the other Neovim must not run inside it.
  local deadline = vim.uv.now() + patience_ms
  while not condition() do
    if vim.uv.now() > deadline then
      error(("gave up waiting for %s\n%s\n%s"):format(what, self:screen():gsub("\n~", ""), self:messages()), 3)
    end
    vim.wait(20)
  end
end

---@param text string
function Editor:see(text)
  self:wait(("%q on the screen"):format(text), function()
    return self:screen():find(text, 1, true)
  end)
end

---@param text string
function Editor:see_no(text)
  self:wait(("%q to leave the screen"):format(text), function()
    return not self:screen():find(text, 1, true)
  end)
end

---@param text string
function Editor:hear(text)
  self:wait(("the message %q"):format(text), function()
    return self:messages():find(text, 1, true)
  end)
end

---@param expression string Lua
---@param want any
function Editor:expect(expression, want)
  self:wait(("%s to be %s"):format(expression, vim.inspect(want)), function()
    return vim.deep_equal(self:eval(expression), want)
  end)
end

---Waits for the board to show exactly these cells in a highlight group.
---@param group string
---@param cells string[] as "2 3 #", sorted
function Editor:expect_cells(group, cells)
  local lua = [[(function()
    local cells = {}
    for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
      local line = vim.fn.getline(mark[2] + 1)
      if mark[4].hl_group == %q and line:find("^ +%%d+ ") then
        local col = math.floor((vim.fn.strchars(line:sub(1, mark[3])) - 1) / 3)
        table.insert(cells, mark[2] .. " " .. col .. " " .. vim.trim(line:sub(mark[3] + 1, mark[4].end_col)))
      end
    end
    return vim.fn.sort(cells)
  end)()]]
  self:expect(lua:format(group), cells)
end

---Waits for level.snake to hold these numbers, in whatever layout.
---@param text string
function Editor:expect_level(text)
  local numbers = "vim.fn.split(vim.fn.join(vim.fn.getbufline('level.snake', 1, '$')))"
  self:expect(numbers, vim.fn.split(text))
end

---Waits for a file on the disk to hold exactly this text.
---@param name string
---@param text string
function Editor:expect_file(name, text)
  self:expect(("select(2, pcall(vim.fn.readblob, %q))"):format(name), text)
end

---Waits until Neovim has ended by itself. The next `open` starts another.
function Editor:expect_exit()
  assert(vim.fn.jobwait({ self.channel }, patience_ms)[1] == 0, "Neovim did not exit")
  self.channel = nil
end

function Editor:expect_no_lua_errors()
  local messages = self:messages()
  assert(not messages:find("stack traceback") and self:eval("vim.v.errmsg") == "", messages)
end

function Editor:close()
  if self.channel then
    vim.fn.jobstop(self.channel)
    vim.fn.jobwait({ self.channel }, patience_ms)
  end
  vim.fn.delete(self.home, "rf")
end

return Editor
