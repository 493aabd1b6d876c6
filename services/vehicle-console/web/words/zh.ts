import type { en } from "./en.ts";

export const zh: typeof en = {
  "action.cancel": "取消",
  "action.continue": "继续",
  "action.more": "显示更多",
  "action.retry": "重试",
  "state.loading": "加载中…",
  "error.failed": "加载失败。",
  "error.stale": "刷新失败，以下内容已过时。",
  "error.unreachable": "控制台服务无响应。",
  "error.notSetUp": "此功能尚未配置，需要为控制台设置 {setting}。",
  "error.noPage": "页面不存在。",
  "error.page": "页面出错。",

  "time.now": "刚刚",
  "time.day": "{count} 天",
  "time.hour": "{count} 小时",
  "time.minute": "{count} 分",
  "time.second": "{count} 秒",
  "time.zone": "所有时间均按此时区显示",

  "token.title": "需要令牌",
  "token.read": "输入 API_TOKEN 可查看数据，输入 ADMIN_TOKEN 还可进行修改。",
  "token.admin": "下发指令和修改数据需要 ADMIN_TOKEN。“deno task dev” 启动时会打印该令牌。",
  "token.refused": "令牌未通过验证。",
  "token.kept": "令牌仅保存在当前标签页，关闭后即清除。",
  "token.forget": "清除令牌",
};
