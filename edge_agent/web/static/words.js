// The page's own words, as [English, Chinese]. Outputs and warnings bring theirs from the agent.
const WORDS = {
  good: ["Valid", "有效"],
  uncertain: ["Uncertain", "不确定"],
  waiting: ["Waiting", "等待中"],
  idle: ["Stopped", "停机"],
  bad: ["Bad input", "输入异常"],
  held: ["No data", "无数据"],
  lost: ["No data", "无数据"],
  failed: ["Failed", "故障"],
  "phase.idle": ["Not boring", "未掘进"],
  "phase.rising": ["Rising", "上升段"],
  "phase.stable": ["Stable", "稳定段"],
  "phase.falling": ["Falling", "下降段"],
  nextStroke: ["Next stroke", "下一循环预测"],
  thisStroke: ["This stroke", "本循环预测"],
  refined: ["refined", "已修正"],
  AdvanceRate: ["Advance rate", "推进速度"],
  Thrust: ["Thrust", "总推力"],
  Torque: ["Torque", "扭矩"],
  Power: ["Power", "功率"],
  connected: ["PLC connected", "PLC 已连接"],
  disconnected: ["PLC not connected", "PLC 未连接"],
  missed: ["missed", "丢失"],
  noInput: ["NO DATA FROM THE PLC", "PLC 无数据"],
  agentLost: ["NO CONTACT WITH FACECAST", "与 Facecast 失去联系"],
  notLive: ["Nothing here is live. Use the machine's own gauges.", "本页内容均非实时数据，请以设备仪表为准。"],
  warnings: ["Warnings", "预警"],
  lastKnown: ["Warnings, as last known", "预警（最后已知状态）"],
  noWarnings: ["None active", "当前无预警"],
  cleared: ["cleared", "已解除"],
  model: ["Model", "模型"],
  noModel: ["none", "无"],
  measured: ["Measured", "实测"],
  forecast: ["Forecast", "预测"],
  band: ["90% band", "90% 区间"],
  earlier: ["Forecast {} s before", "{} 秒前的预测"],
  limit: ["Limit", "限值"],
  now: ["Now", "当前"],
  peak: ["Peak, next {} s", "未来 {} 秒峰值"],
  ofLimit: ["Of limit", "占限值"],
  toLimit: ["Limit in", "距超限"],
  conductor: ["Conductor", "线芯"],
  stress: ["Stress", "应力"],
  damage: ["Damage index", "损伤指数"],
  dark: ["Dark", "深色"],
  light: ["Light", "浅色"],
  otherLanguage: ["中文", "English"],
};

export const choice = { language: "en" };

export function word(key, filling = "") {
  return (WORDS[key]?.[choice.language === "zh" ? 1 : 0] ?? key).replace("{}", filling);
}

export const said = (text) => text?.[choice.language] ?? "";
