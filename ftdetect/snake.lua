-- As in editors/nvim, for plugin managers that load the plugin at the first level.
vim.filetype.add({ extension = { snake = "snake" } })
