-- Gives the filetype to levels named like any judge's files: 1.in, input.txt, 01.
-- Whether a text is a level is for `snakels detect` to say.

local program = require("snakels.program")

local M = {}

local max_bytes = 16 * 1024 * 1024
local typing_pause_ms = 200

---@param buf integer
---@return boolean
local function is_empty(buf)
  return vim.api.nvim_buf_line_count(buf) == 1 and vim.api.nvim_buf_get_lines(buf, 0, 1, true)[1] == ""
end

---Neovim takes `.in` for a template's suffix: to it, 1.a.in is assembly and 1.c.in is C.
---@param buf integer
---@param extension string
---@return boolean
local function has_no_better_filetype(buf, extension)
  local filetype = vim.bo[buf].filetype
  return filetype == "" or filetype == "text" or extension == "in" and filetype == vim.filetype.match({ buf = buf })
end

---A buffer that was a level and no longer is has been changed by the user: leave it.
---@param buf integer
---@return boolean
local function is_candidate(buf)
  if not vim.api.nvim_buf_is_loaded(buf) or vim.bo[buf].buftype ~= "" or vim.b[buf].snakels_was_level then
    return false
  end
  local name = vim.api.nvim_buf_get_name(buf)
  local extension = vim.fn.fnamemodify(name, ":e"):lower()
  return name ~= ""
    and vim.list_contains({ "", "in", "txt" }, extension)
    and has_no_better_filetype(buf, extension)
    and vim.api.nvim_buf_get_offset(buf, vim.api.nvim_buf_line_count(buf)) <= max_bytes
    and vim.tbl_get(vim.lsp.config.snakels, "settings", "snakels", "detect") ~= false
end

---Gives the buffer the filetype if it holds a level.
---@param buf integer
---@param done? fun() called when that is known
function M.try(buf, done)
  done = done or function() end
  if not is_candidate(buf) or is_empty(buf) then
    done()
    return
  end
  program.prepare(function()
    if not is_candidate(buf) or not program.is_ready() then
      done()
      return
    end
    local text = table.concat(vim.api.nvim_buf_get_lines(buf, 0, -1, true), "\n") .. "\n"
    local function on_exit(result)
      if result.code == 0 and is_candidate(buf) then
        vim.bo[buf].filetype = "snake"
      end
      done()
    end
    vim.system({ program.path(), "detect" }, { stdin = text }, vim.schedule_wrap(on_exit))
  end)
end

---Only a file that has been empty is tried as it changes, so that editing
---ordinary text starts no processes.
---@param buf integer
local function on_change(buf)
  if not is_candidate(buf) then
    return
  end
  if is_empty(buf) then
    vim.b[buf].snakels_was_empty = true
  elseif vim.b[buf].snakels_was_empty then
    local tick = vim.b[buf].changedtick
    vim.defer_fn(function()
      if vim.api.nvim_buf_is_loaded(buf) and vim.b[buf].changedtick == tick then
        M.try(buf)
      end
    end, typing_pause_ms)
  end
end

---@param buf integer
local function on_open(buf)
  vim.b[buf].snakels_was_empty = is_empty(buf)
  local was_level_before_reload = vim.b[buf].snakels_reloading_level
  -- Scheduled, so that Neovim's own detection has had its turn.
  vim.schedule(function()
    if not was_level_before_reload then
      M.try(buf)
    elseif vim.api.nvim_buf_is_loaded(buf) and vim.bo[buf].filetype ~= "snake" then
      vim.bo[buf].filetype = "snake"
    end
  end)
end

---@param group integer
function M.watch(group)
  ---@param events vim.api.keyset.events[]
  ---@param callback fun(buf: integer)
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, {
      group = group,
      callback = function(event)
        callback(event.buf)
      end,
    })
  end

  on({ "FileType" }, function(buf)
    if vim.bo[buf].filetype == "snake" then
      vim.b[buf].snakels_was_level = true
    end
  end)
  on({ "BufReadPre" }, function(buf)
    vim.b[buf].snakels_reloading_level = vim.bo[buf].filetype == "snake"
  end)
  on({ "BufReadPost", "BufNewFile" }, on_open)
  on({ "TextChanged", "TextChangedI" }, on_change)
  on({ "BufWritePost" }, M.try)

  -- A plugin manager may load the plugin after files have been opened.
  for _, buf in ipairs(vim.tbl_filter(vim.api.nvim_buf_is_loaded, vim.api.nvim_list_bufs())) do
    if vim.bo[buf].filetype == "snake" then
      vim.api.nvim_exec_autocmds("FileType", { buffer = buf })
    elseif vim.endswith(vim.api.nvim_buf_get_name(buf), ".snake") then
      vim.bo[buf].filetype = "snake"
    end
    on_open(buf)
  end
end

return M
