// Why some text is not a dungeon: a sentence for each `Cause` in crates/lowwater-web/src/read.rs, and each `Flaw`.

export const REFUSALS = {
  noCells: { en: "There is no grid of numbers here. A grid looks like [[-2,-3],[5,-1]].", zh: "这里没有数字网格。网格的写法如 [[-2,-3],[5,-1]]。" },
  emptyCell: { en: "A cell is empty. Write 0 for a room in which nothing happens.", zh: "有一个格子是空的。不扣血也不加血的房间请写 0。" },
  notANumber: { en: "A cell is not a number. Every cell needs one, such as -3.", zh: "有一个格子不是数字。每一格都要填整数，例如 -3。" },
  ellipsis: { en: "Dots stand for cells that were left out. Copy the whole grid.", zh: "省略号表示有格子被省去了，请复制完整的网格。" },
  ambiguousMark: {
    en: "A comma or a point could mean more than one thing. Write 1000 for one number, or 1, 200 with a space for two.",
    zh: "这里的逗号或小数点有歧义。一个数请写成 1000；两个数请在逗号后加空格，如 1, 200。",
  },
  leadingZero: { en: "A number begins with 0, which changes its meaning in some code. Remove that 0.", zh: "有一个数以 0 开头，在有些语言里这表示八进制。请去掉开头的 0。" },
  tooLarge: { en: "A number is too large. Each must be within ±{most}.", zh: "有一个数太大了，每一格都不能超出 ±{most}。" },
  decimals: { en: "A number has decimals, and a dungeon takes only whole numbers.", zh: "有一个数带小数，而地下城里只能填整数。" },
  ragged: {
    en: "Every row needs the same number of cells, but row {firstRow} has {expected} and row {row} has {found}.",
    zh: "每一行的格子数必须相同，但第 {firstRow} 行有 {expected} 个，第 {row} 行有 {found} 个。",
  },
  unclosed: { en: "A bracket is not closed. The end may have been cut off.", zh: "有一个括号没有闭合，末尾可能没有复制全。" },
  unopened: { en: "A bracket closes nothing. The beginning may have been cut off.", zh: "多了一个右括号，开头可能没有复制全。" },
  badNesting: {
    en: "The brackets are out of place. Put one pair around each row and one around them all, as in [[1,2],[3,4]].",
    zh: "括号的层次不对。每一行用一对括号，最外面再用一对，如 [[1,2],[3,4]]。",
  },
  separateLists: {
    en: "This is not a list of rows. Put the rows together in one list, as in [[1,2],[3,4]].",
    zh: "这不是由各行组成的列表。请把各行放进同一个列表，如 [[1,2],[3,4]]。",
  },
  mixedDelimiters: { en: "A row has commas between some cells and only spaces between others. A comma may be missing.", zh: "同一行里有的格子用逗号分隔，有的只用空格，可能漏了逗号。" },
  computed: {
    en: "A sign stands alone, or some code would have to be run. Write each cell out as one number, such as -3.",
    zh: "这里有单独的运算符，或需要运行才能得到结果的代码。请把每一格直接写成一个数，例如 -3。",
  },
  wrongSize: {
    en: "The first line looks like the grid's size, but the rows under it do not match. Remove it, or make every row equally long.",
    zh: "开头一行像是网格的尺寸，但和下面的内容对不上。请删掉它，或让每一行一样长。",
  },
  total: { en: "A row or a column of totals is no part of a dungeon. Copy the cells without it.", zh: "合计行或合计列不属于地下城，复制时请不要包含它。" },
  notAGrid: {
    en: "This is not a grid that the page can read. Use one line of numbers for each row, or the form [[-2,-3],[5,-1]].",
    zh: "本页无法把这段文本读成网格。请每行写一排数字，或写成 [[-2,-3],[5,-1]] 的形式。",
  },
  severalGrids: { en: "This text holds {count} grids. Keep only one.", zh: "这段文本里有 {count} 个网格，请只保留一个。" },
  tooManyCells: { en: "The dungeon would be {rows}×{cols}, and the page takes up to {side}×{side}.", zh: "地下城会变成 {rows}×{cols}，而本页最大支持 {side}×{side}。" },
};
