---@type vim.lsp.Config
return {
  cmd = { "snakels", "lsp" },
  filetypes = { "snake" },
  -- The default of 150 ms would make diagnostics trail the typing.
  flags = { debounce_text_changes = 20 },
  -- Neovim 0.11 does not claim this; the handler below supplies it.
  capabilities = { workspace = { codeLens = { refreshSupport = true } } },
  handlers = {
    ["workspace/codeLens/refresh"] = function(_, _, context)
      require("snakels.lens").on_refresh(context)
      return vim.NIL
    end,
    ["snakels/boardChanged"] = function()
      require("snakels.board").refresh()
    end,
  },
}
