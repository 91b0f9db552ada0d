local program = require("snakels.program")

---@type vim.lsp.Config
return {
  cmd = program.start,
  -- The server needs no root, but Neovim waits for one: so it waits for a build.
  root_dir = function(buf, start)
    program.prepare(function()
      local can_start = program.is_ready() or vim.lsp.config.snakels.cmd ~= program.start
      if can_start and vim.api.nvim_buf_is_loaded(buf) and vim.bo[buf].filetype == "snake" then
        start()
      end
    end)
  end,
  filetypes = { "snake" },
  -- The default of 150 ms would make diagnostics trail the typing.
  flags = { debounce_text_changes = 20 },
  -- Neovim 0.11 does not claim this; the handler below supplies it.
  capabilities = { workspace = { codeLens = { refreshSupport = true } } },
  commands = {
    -- Neovim would show no progress and offer no way to cancel. The board does both.
    ["snakels.makePuzzle"] = function(command)
      local view = require("snakels.board").open()
      view:go_to({ case = vim.tbl_get(command, "arguments", 1, "case") })
      view:edit({ kind = "makePuzzle" })
    end,
  },
  handlers = {
    ["workspace/codeLens/refresh"] = require("snakels.lens").on_refresh,
    ["snakels/boardChanged"] = function()
      require("snakels.board").refresh()
    end,
  },
}
