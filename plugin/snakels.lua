-- Plugin managers look at the top of a repository. The Neovim plugin is in editors/nvim.

if not vim.g.loaded_snakels then
  local plugin = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h") .. "/editors/nvim"
  vim.opt.runtimepath:prepend(plugin)
  dofile(plugin .. "/plugin/snakels.lua")
end
