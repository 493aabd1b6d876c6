# A revision that has been used cannot change. Copy this file under another name or revision, and edit the copy.
format: 1
name: standard
revision: 1
page:
  size: A4
  margin_pt: 42
  font_size_pt: 8.5
  colour: "#1f4e79"
title: 里程对账单 Mileage statement
labels:
  number: 编号 Number
  issue_date: 开具日期 Issued
  month: 账期 Month
  fleet: 车队 Fleet
  customer: 客户 Customer
  customer_id: 客户编号 Account
  seller: 开具方 Issuer
  tax_id: 税号 Tax ID
  replaces: 替代 Replaces
  total: 合计 Total
  settlements: 核定说明 Settlements
  page: "第 {page} 页，共 {pages} 页"
columns:
  vehicle: 车辆 Vehicle
  plate: 车牌 Plate
  item: 项目 Item
  distance: 里程 km
  rate: "单价 {currency}/km"
  amount: "金额 {currency}"
items:
  days: "日里程 Daily × {count}"
  gaps: "跨日里程 Between days × {count}"
  settled_day: "核定日里程 Day {date}"
  settled_gap: "核定跨日 Gap to {date}"
  settled_vehicle: 核定（无读数） No readings
  settled_month: 核定全月 Month settled
notes:
  - "日里程为当日（{zone}）里程表最大读数与最小读数之差。跨日里程为前一日末次读数与后一日首次读数之差，计入后一日所在月份。每行金额四舍五入，合计为各行之和。"
  - "A day's distance is its highest odometer reading less its lowest ({zone}). Distance between days is billed in the month in which it ends. Each line is rounded half up, and the total is the sum of the lines."
  - 本对账单不是发票。This statement is not a tax invoice.
