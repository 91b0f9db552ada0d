vim.filetype.add({ extension = { snake = "snake" } })
