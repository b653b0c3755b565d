<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ql::Text</name>
    <message>
        <source>%1 holds no .toml file.</source>
        <translation>%1 中没有 .toml 文件。</translation>
    </message>
    <message>
        <source>As it is, only the window can show it.</source>
        <translation>按现有设置，该场景只能在窗口中运行。</translation>
    </message>
    <message>
        <source>%1: no mistakes</source>
        <translation>%1：没有错误</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1 不能是 %2。</translation>
    </message>
    <message>
        <source>Use a decimal point, not a comma.</source>
        <translation>请使用小数点，不要用逗号。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>QueueLab teaches message queues and the Leader/Followers thread pool. With no command, it opens its window.</source>
        <translation>QueueLab 用于讲解消息队列和领导者/追随者线程池。不带命令时会打开窗口。</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>The language. It never changes CSV or JSON</source>
        <translation>语言。不会影响 CSV 和 JSON</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>（必填）</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Not understood: %1</source>
        <translation>无法识别：%1</translation>
    </message>
    <message>
        <source>%1 takes exactly one value.</source>
        <translation>%1 需要且只能有一个值。</translation>
    </message>
    <message>
        <source>See queuelab --help.</source>
        <translation>请参阅 queuelab --help。</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
        <source>There is not enough memory for this run.</source>
        <translation>内存不足，无法完成本次模拟。</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>消息堆积</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>Duplicate deliveries</source>
        <translation>重复投递</translation>
    </message>
    <message>
        <source>Billed twice</source>
        <translation>重复计费</translation>
    </message>
    <message>
        <source>Lost revenue</source>
        <translation>损失的营业额</translation>
    </message>
    <message>
        <source>That would overwrite the scenario.</source>
        <translation>这会覆盖场景文件。</translation>
    </message>
    <message>
        <source>--speed applies only to --engine live. This run does not wait for the clock.</source>
        <translation>--speed 仅适用于 --engine live。本次模拟不会等待时钟。</translation>
    </message>
    <message>
        <source>It must be a width and a height from 320x200 to 7680x4320.</source>
        <translation>宽和高必须在 320x200 到 7680x4320 之间。</translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be varied over a range.</source>
        <translation>%1 不是数值，无法在一个范围内变化。</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>Write it like workers.count=1..8 or workers.failure=0..0.5:0.1.</source>
        <translation>请按 workers.count=1..8 或 workers.failure=0..0.5:0.1 的形式书写。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands in queuelab --help work without one.</source>
        <translation>没有图形界面环境，无法打开窗口。queuelab --help 中列出的命令不需要图形界面。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Minute %1</source>
        <translation>第 %1 分钟</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次模拟</translation>
    </message>
    <message>
        <source>end of a minute</source>
        <translation>每分钟结束时</translation>
    </message>
    <message>
        <source>Orders a minute</source>
        <translation>每分钟订单数</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>平均等待</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>mean with 95% confidence interval</source>
        <translation>均值及 95% 置信区间</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Keyboard shortcuts and version</source>
        <translation>快捷键和版本</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step forward or back</source>
        <translation>前进或后退一步</translation>
    </message>
    <message>
        <source>Faster or slower</source>
        <translation>加速或减速</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>More or fewer orders</source>
        <translation>增加或减少订单</translation>
    </message>
    <message>
        <source>More or fewer workers</source>
        <translation>增加或减少工作线程</translation>
    </message>
    <message>
        <source>Faster or slower workers</source>
        <translation>加快或减慢工作线程</translation>
    </message>
    <message>
        <source>Broken order</source>
        <translation>损坏的订单</translation>
    </message>
    <message>
        <source>Outage</source>
        <translation>服务中断</translation>
    </message>
    <message>
        <source>Crash a worker</source>
        <translation>让线程崩溃</translation>
    </message>
    <message>
        <source>Start a rush</source>
        <translation>订单高峰</translation>
    </message>
    <message>
        <source>Open the latest invoice</source>
        <translation>打开最新的发票</translation>
    </message>
    <message>
        <source>QueueLab %1. The translations were written by a language model.</source>
        <translation>QueueLab %1。译文由语言模型撰写。</translation>
    </message>
    <message>
        <source>Is %1 one number or two? Write a decimal point, or a space after the comma.</source>
        <translation>%1 是一个数还是两个数？请使用小数点，或在逗号后加空格。</translation>
    </message>
    <message>
        <source>%1 is not a number of orders.</source>
        <translation>%1 不是有效的订单数。</translation>
    </message>
    <message>
        <source>Outage lasting</source>
        <translation>服务中断，持续</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>Invoices a minute per worker</source>
        <translation>每个工作线程每分钟的发票数</translation>
    </message>
    <message>
        <source>Broken orders</source>
        <translation>损坏的订单</translation>
    </message>
    <message>
        <source>Rush of extra orders</source>
        <translation>额外涌入的订单</translation>
    </message>
    <message>
        <source>Crash taxi number</source>
        <translation>让出租车崩溃，编号</translation>
    </message>
    <message>
        <source>Remove taxi number</source>
        <translation>移除出租车，编号</translation>
    </message>
    <message>
        <source>Timed events</source>
        <translation>定时事件</translation>
    </message>
    <message>
        <source>After</source>
        <translation>开始后</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove the selected</source>
        <translation>删除所选项</translation>
    </message>
    <message>
        <source>These happen by themselves at a set time. What you do during a run is added here too.</source>
        <translation>这些事件会在设定的时间自动发生。您在模拟期间的操作也会记录在这里。</translation>
    </message>
    <message>
        <source>Settings of this scenario</source>
        <translation>本场景的设置</translation>
    </message>
    <message>
        <source>Restart with these settings</source>
        <translation>按这些设置重新开始</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Shown at the top of the window.</source>
        <translation>显示在窗口顶部。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Shown under the stage before the run starts.</source>
        <translation>模拟开始前显示在舞台下方。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>发票</translation>
    </message>
    <message>
        <source>QueueLab delivery service</source>
        <translation>QueueLab 外卖</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>订单 %1</translation>
    </message>
    <message>
        <source>Made by taxi %1. A teaching example, not a real invoice.</source>
        <translation>由出租车 %1 开具。仅为教学示例，并非真实发票。</translation>
    </message>
    <message>
        <source>Dish</source>
        <translation>菜品</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>单价</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Thank you, and enjoy your meal!</source>
        <translation>谢谢惠顾，祝您用餐愉快！</translation>
    </message>
    <message>
        <source>Pizza margherita</source>
        <translation>玛格丽特披萨</translation>
    </message>
    <message>
        <source>Fried noodles</source>
        <translation>炒面</translation>
    </message>
    <message>
        <source>Vegetable curry</source>
        <translation>蔬菜咖喱</translation>
    </message>
    <message>
        <source>Dumplings</source>
        <translation>饺子</translation>
    </message>
    <message>
        <source>Mixed salad</source>
        <translation>什锦沙拉</translation>
    </message>
    <message>
        <source>Tomato soup</source>
        <translation>番茄汤</translation>
    </message>
    <message>
        <source>Apple strudel</source>
        <translation>苹果卷</translation>
    </message>
    <message>
        <source>Lemonade</source>
        <translation>柠檬水</translation>
    </message>
    <message>
        <source>The PDF cannot be opened.</source>
        <translation>无法打开 PDF。</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>固定本次模拟</translation>
    </message>
    <message>
        <source>Unpin %1</source>
        <translation>取消固定 %1</translation>
    </message>
    <message>
        <source>The figures cover each whole run.</source>
        <translation>数据均针对整次模拟。</translation>
    </message>
    <message>
        <source>run before</source>
        <translation>上一次模拟</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>模拟 %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>All settings…</source>
        <translation>全部设置…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Each / min</source>
        <translation>每线程/分钟</translation>
    </message>
    <message>
        <source>No worker is left to crash.</source>
        <translation>已没有可用来模拟崩溃的工作线程。</translation>
    </message>
    <message>
        <source>End the outage</source>
        <translation>结束中断</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s), the last at %1</source>
        <translation>
            <numerusform>尝试 %Ln 次，最后一次在 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>死信队列</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Repair and send again</source>
        <translation>修复并重新发送</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>重新发送</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>订单编号</translation>
    </message>
    <message>
        <source>An order number is a whole number from 1 to %1.</source>
        <translation>订单编号是 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>Jump to</source>
        <translation>跳转到</translation>
    </message>
    <message>
        <source>Next dead letter</source>
        <translation>下一条死信</translation>
    </message>
    <message>
        <source>Previous dead letter</source>
        <translation>上一条死信</translation>
    </message>
    <message>
        <source>Next change of leader</source>
        <translation>下一次领导者更替</translation>
    </message>
    <message>
        <source>Previous change of leader</source>
        <translation>上一次领导者更替</translation>
    </message>
    <message>
        <source>Next failed attempt</source>
        <translation>下一次失败的尝试</translation>
    </message>
    <message>
        <source>Previous failed attempt</source>
        <translation>上一次失败的尝试</translation>
    </message>
    <message>
        <source>Next crash</source>
        <translation>下一次崩溃</translation>
    </message>
    <message>
        <source>Previous crash</source>
        <translation>上一次崩溃</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>In and out</source>
        <translation>流入与流出</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>already seen</source>
        <translation>已看过</translation>
    </message>
    <message>
        <source>with a queue</source>
        <translation>有队列</translation>
    </message>
    <message>
        <source>Crashed, and waiting to restart</source>
        <translation>已崩溃，等待重启</translation>
    </message>
    <message>
        <source>Processing order %1: %2 done</source>
        <translation>正在处理订单 %1：已完成 %2</translation>
    </message>
    <message>
        <source>Follower: asleep, number %1 in the rank</source>
        <translation>追随者：休眠中，排在第 %1 位</translation>
    </message>
    <message>
        <source>This taxi has left.</source>
        <translation>这辆出租车已离开。</translation>
    </message>
    <message>
        <source>Utilisation: %1</source>
        <translation>利用率：%1</translation>
    </message>
    <message>
        <source>Thread: taxi-%1, system id %2</source>
        <translation>线程：taxi-%1，系统 ID %2</translation>
    </message>
    <message>
        <source>Order %1 · message %2 · %3</source>
        <translation>订单 %1 · 消息 %2 · %3</translation>
    </message>
    <message>
        <source>Taxi %1</source>
        <translation>出租车 %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>Press Play to start.</source>
        <translation>按“播放”开始。</translation>
    </message>
    <message>
        <source>There is no invoice yet.</source>
        <translation>还没有发票。</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation>要改变的设置</translation>
    </message>
    <message>
        <source>Figure to show</source>
        <translation>要显示的指标</translation>
    </message>
    <message>
        <source>Choose a setting and a range. The scenario runs once for each value and each seed. Its timed actions still apply.</source>
        <translation>请选择一项设置和一个范围。场景会针对每个取值和每个种子各模拟一次，其中的定时事件仍然有效。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any moment. Whatever you change there starts a new branch.</source>
        <translation>拖动到任意时刻。在那里所做的任何更改都会开启一个新的分支。</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Speed (+ and -)</source>
        <translation>速度（+ 和 -）</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>looking back</source>
        <translation>回看中</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>%1 on hold, for %2 at most</source>
        <translation>%1 位顾客在等，最多等 %2</translation>
    </message>
    <message>
        <source>empty, with room for %1</source>
        <translation>空，可容纳 %1 个</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 of %2 places taken</source>
        <translation>已占用 %1/%2 个位置</translation>
    </message>
    <message>
        <source>full: %1 of %2 places taken</source>
        <translation>已满：已占用 %1/%2 个位置</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting, the first for %1</source>
        <translation>
            <numerusform>%Ln 个在等待，队首已等 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1, the next in %2</source>
        <translation>%1 个，下一个在 %2后</translation>
    </message>
    <message>
        <source>lease ends in %1</source>
        <translation>租约 %1后到期</translation>
    </message>
    <message>
        <source>attempt %1 of %2 in %3</source>
        <translation>%3后第 %1/%2 次尝试</translation>
    </message>
    <message>
        <source>No workers</source>
        <translation>没有工作线程</translation>
    </message>
    <message>
        <source>Leader: %1 · Followers: %2 · Processing: %3</source>
        <translation>领导者：%1 · 追随者：%2 · 处理中：%3</translation>
    </message>
    <message>
        <source>Taxi rank · the thread pool</source>
        <translation>出租车候客区 · 线程池</translation>
    </message>
    <message>
        <source>Taxi rank · all away, no leader</source>
        <translation>出租车候客区 · 全部出车，没有领导者</translation>
    </message>
    <message>
        <source>rejected: %1</source>
        <translation>被拒绝：%1</translation>
    </message>
    <message>
        <source>expired: %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>已丢失：%1</translation>
    </message>
    <message>
        <source>lost revenue</source>
        <translation>损失的营业额</translation>
    </message>
    <message>
        <source>Outage · the invoice service is down</source>
        <translation>服务中断 · 发票服务不可用</translation>
    </message>
    <message>
        <source>Invoice service · %1 a minute each</source>
        <translation>发票服务 · 每辆每分钟 %1 张</translation>
    </message>
    <message>
        <source>producer</source>
        <translation>生产者</translation>
    </message>
    <message numerus="yes">
        <source>%Ln PDF(s)</source>
        <translation>
            <numerusform>%Ln 份 PDF</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 / min</source>
        <translation>%1 / 分钟</translation>
    </message>
    <message>
        <source>held back: %1</source>
        <translation>滞留：%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s)</source>
        <translation>
            <numerusform>%Ln 个订单</numerusform>
        </translation>
    </message>
    <message>
        <source>billed twice: %1</source>
        <translation>重复计费：%1</translation>
    </message>
    <message>
        <source>duplicates caught: %1</source>
        <translation>已识别的重复消息：%1</translation>
    </message>
    <message>
        <source>The backlog is empty. Invoices: %1. Longest wait: %2.</source>
        <translation>消息堆积已清空。发票：%1 张。最长等待：%2。</translation>
    </message>
    <message>
        <source>Time is up with a backlog of %1. Longest wait: %2.</source>
        <translation>时间到，仍堆积 %1 个订单。最长等待：%2。</translation>
    </message>
    <message>
        <source>More taxis start work. There are now %1.</source>
        <translation>更多出租车开始工作，现在共有 %1 辆。</translation>
    </message>
    <message>
        <source>Taxi %1 hands the lead to taxi %2 and takes order %3.</source>
        <translation>出租车 %1 把领导权交给出租车 %2，并取走订单 %3。</translation>
    </message>
    <message>
        <source>Taxi %1 takes order %2. No follower is free, so nobody leads.</source>
        <translation>出租车 %1 取走订单 %2。没有空闲的追随者，因此暂时没有领导者。</translation>
    </message>
    <message>
        <source>Taxi %1 has delivered the invoice for order %2. It is the first back, so it leads.</source>
        <translation>出租车 %1 已送达订单 %2 的发票。它最先返回，因此成为领导者。</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>last trip</source>
        <translation>最后一趟</translation>
    </message>
    <message>
        <source>Processing</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>领导者</translation>
    </message>
    <message>
        <source>Follower</source>
        <translation>追随者</translation>
    </message>
    <message>
        <source>Delivery app</source>
        <translation>外卖应用</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>No queue: direct calls</source>
        <translation>无队列：直接调用</translation>
    </message>
    <message>
        <source>Invoices</source>
        <translation>发票</translation>
    </message>
    <message>
        <source>Trying again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Order %1 times out: the guest gives up, and the sale is lost.</source>
        <translation>订单 %1 超时：顾客放弃了，这笔生意没做成。</translation>
    </message>
    <message>
        <source>The queue is full and refuses order %1.</source>
        <translation>队列已满，拒绝了订单 %1。</translation>
    </message>
    <message>
        <source>The queue is full and drops its oldest order, %1.</source>
        <translation>队列已满，丢弃了最早的订单 %1。</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 at order %3 fails.</source>
        <translation>订单 %3 的第 %1 次尝试失败（最多 %2 次）。</translation>
    </message>
    <message>
        <source>Taxi %1 crashes.</source>
        <translation>出租车 %1 崩溃了。</translation>
    </message>
    <message>
        <source>A broken order arrives: its number is missing.</source>
        <translation>来了一个损坏的订单：缺少编号。</translation>
    </message>
    <message>
        <source>Order %1 joins the queue.</source>
        <translation>订单 %1 进入队列。</translation>
    </message>
    <message>
        <source>The app calls the invoice service for order %1 and waits.</source>
        <translation>应用为订单 %1 调用发票服务并等待。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) waiting at the start.</source>
        <translation>
            <numerusform>开始时有 %Ln 个订单在等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>The queue is full, so the app has to wait with order %1.</source>
        <translation>队列已满，订单 %1 无法入队，应用只能等待。</translation>
    </message>
    <message>
        <source>There is room again, and order %1 joins the queue.</source>
        <translation>又有空位了，订单 %1 进入队列。</translation>
    </message>
    <message>
        <source>Order %1 has waited longer than the retention and expires.</source>
        <translation>订单 %1 的等待时间超过保留期，已过期。</translation>
    </message>
    <message>
        <source>Taxi %1 becomes the leader.</source>
        <translation>出租车 %1 成为领导者。</translation>
    </message>
    <message>
        <source>Taxi %1 joins the rank as a follower and sleeps.</source>
        <translation>出租车 %1 作为追随者排队并休眠。</translation>
    </message>
    <message>
        <source>Taxi %1 takes order %2.</source>
        <translation>出租车 %1 取走订单 %2。</translation>
    </message>
    <message>
        <source>Taxi %1 has delivered the invoice for order %2.</source>
        <translation>出租车 %1 已送达订单 %2 的发票。</translation>
    </message>
    <message>
        <source>Order %1 rejoins the queue at the back.</source>
        <translation>订单 %1 重新排到队尾。</translation>
    </message>
    <message>
        <source>Order %1 is out of attempts and goes to the dead letters.</source>
        <translation>订单 %1 的尝试次数已用完，进入死信队列。</translation>
    </message>
    <message>
        <source>Order %1 is sent again, with a fresh count of attempts.</source>
        <translation>订单 %1 已重新发送，尝试次数清零。</translation>
    </message>
    <message>
        <source>Order %1 is discarded.</source>
        <translation>订单 %1 已被丢弃。</translation>
    </message>
    <message>
        <source>Taxi %1 has restarted and is back.</source>
        <translation>出租车 %1 已重启并返回。</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. With no acknowledgements, order %2 is lost.</source>
        <translation>出租车 %1 崩溃了。由于没有确认机制，订单 %2 丢失。</translation>
    </message>
    <message>
        <source>The queue delivers order %1 a second time.</source>
        <translation>队列再次投递了订单 %1。</translation>
    </message>
    <message>
        <source>Taxi %1 recognises order %2 as done and does not bill it again.</source>
        <translation>出租车 %1 发现订单 %2 已完成，不再重复计费。</translation>
    </message>
    <message>
        <source>Taxi %1 bills order %2 a second time. The guest pays twice!</source>
        <translation>出租车 %1 对订单 %2 再次计费。顾客付了两次钱！</translation>
    </message>
    <message>
        <source>Order %1 overtakes the order in front of it.</source>
        <translation>订单 %1 插到了前一个订单的前面。</translation>
    </message>
    <message>
        <source>Taxi %1 starts work.</source>
        <translation>出租车 %1 开始工作。</translation>
    </message>
    <message>
        <source>Taxi %1 finishes its order and then leaves.</source>
        <translation>出租车 %1 完成手头的订单后离开。</translation>
    </message>
    <message>
        <source>Taxi %1 leaves.</source>
        <translation>出租车 %1 离开了。</translation>
    </message>
    <message>
        <source>Outage! The taxis stand still, and the orders have to wait.</source>
        <translation>服务中断！出租车全部停下，订单只能等待。</translation>
    </message>
    <message>
        <source>The outage is over. The taxis carry on where they stopped.</source>
        <translation>中断结束，出租车从停下的地方继续工作。</translation>
    </message>
    <message>
        <source>No more orders come in.</source>
        <translation>不再有新订单。</translation>
    </message>
    <message>
        <source>Orders now come in at %1 a minute.</source>
        <translation>现在每分钟有 %1 个新订单。</translation>
    </message>
    <message>
        <source>Each taxi now manages %1 a minute.</source>
        <translation>每辆出租车现在每分钟能处理 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>A rush begins: %Ln extra order(s), one a second.</source>
        <translation>
            <numerusform>高峰来了：额外 %Ln 个订单，每秒一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Order number is missing</source>
        <translation>缺少订单编号</translation>
    </message>
    <message>
        <source>The worker crashed</source>
        <translation>工作线程崩溃</translation>
    </message>
    <message>
        <source>Printer did not answer</source>
        <translation>打印机无响应</translation>
    </message>
    <message>
        <source>Workers: %1</source>
        <translation>工作线程：%1</translation>
    </message>
    <message>
        <source>Orders a minute: %1</source>
        <translation>每分钟订单数：%1</translation>
    </message>
    <message>
        <source>Invoices a minute per worker: %1</source>
        <translation>每个工作线程每分钟的发票数：%1</translation>
    </message>
    <message>
        <source>Remove taxi %1</source>
        <translation>移除出租车 %1</translation>
    </message>
    <message>
        <source>Crash taxi %1</source>
        <translation>让出租车 %1 崩溃</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln broken order(s)</source>
        <translation>
            <numerusform>发送 %Ln 个损坏的订单</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rush of %Ln order(s)</source>
        <translation>
            <numerusform>涌入 %Ln 个订单</numerusform>
        </translation>
    </message>
    <message>
        <source>Start an outage</source>
        <translation>开始中断</translation>
    </message>
    <message>
        <source>Send all dead letters again</source>
        <translation>重新发送所有死信</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln dead letter(s) again</source>
        <translation>
            <numerusform>重新发送 %Ln 条死信</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard all dead letters</source>
        <translation>丢弃所有死信</translation>
    </message>
    <message numerus="yes">
        <source>Discard %Ln dead letter(s)</source>
        <translation>
            <numerusform>丢弃 %Ln 条死信</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>day %1, %2</source>
        <translation>第 %1 天 %2</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>必须是 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>It must be 0, or a number from 0.001 to %1.</source>
        <translation>必须是 0，或 0.001 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>It must be a number from %1 to %2.</source>
        <translation>必须是 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>It must be a number from 0 to 1, such as 0.05 for 5%.</source>
        <translation>必须是 0 到 1 之间的数，例如 0.05 表示 5%。</translation>
    </message>
    <message>
        <source>It must be a number of seconds from %1 to %2.</source>
        <translation>必须是 %1 到 %2 之间的秒数。</translation>
    </message>
    <message>
        <source>It must be true or false, without quotes.</source>
        <translation>必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>It must be a time of day, such as &quot;12:00&quot;.</source>
        <translation>必须是一天中的某个时刻，例如 &quot;12:00&quot;。</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>您是指 %1 吗？</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>该文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is not valid TOML. Check the brackets, quotes and equals sign in: %1</source>
        <translation>这不是有效的 TOML。请检查这一行的括号、引号和等号：%1</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;), not curly quotes, in: %1</source>
        <translation>请使用英文直引号（&quot;），不要用弯引号：%1</translation>
    </message>
    <message>
        <source>Use a decimal point, not a comma, and put a list in [brackets], in: %1</source>
        <translation>请使用小数点而不是逗号，列表请放在 [方括号] 中：%1</translation>
    </message>
    <message>
        <source>Put the value in quotes (&quot;) in: %1</source>
        <translation>请给值加上引号（&quot;）：%1</translation>
    </message>
    <message>
        <source>This key or table stands in the file twice: %1</source>
        <translation>这个键或表在文件中出现了两次：%1</translation>
    </message>
    <message>
        <source>This file has format %1. Open it with a newer version of QueueLab.</source>
        <translation>此文件的格式版本为 %1。请用较新版本的 QueueLab 打开。</translation>
    </message>
    <message>
        <source>Unknown key %1.</source>
        <translation>未知的键 %1。</translation>
    </message>
    <message>
        <source>The key %1 belongs at the top, before the first table.</source>
        <translation>键 %1 应放在文件开头、第一个表之前。</translation>
    </message>
    <message>
        <source>The key %1 belongs under [%2].</source>
        <translation>键 %1 应放在 [%2] 之下。</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>缺少键 %1。</translation>
    </message>
    <message>
        <source>%1 must be a table. Write [%1] on a line of its own.</source>
        <translation>%1 必须是一个表。请将 [%1] 单独写在一行。</translation>
    </message>
    <message>
        <source>Write each %1 as [[%1]], with double brackets.</source>
        <translation>每个 %1 都要写成 [[%1]]，使用双层方括号。</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It must be a text in quotes.</source>
        <translation>%1 不能是 %2。必须是带引号的文本。</translation>
    </message>
    <message>
        <source>This action does nothing. Add a key such as workers = 3.</source>
        <translation>这个操作没有任何内容。请添加一个键，例如 workers = 3。</translation>
    </message>
    <message>
        <source>This run has more orders than the limit of %1 (%2).</source>
        <translation>本次模拟的订单数超过了 %1 的上限（%2）。</translation>
    </message>
    <message>
        <source>More orders wait at the start (orders.waiting) than the queue holds (queue.capacity).</source>
        <translation>开始时等待的订单（orders.waiting）超过了队列容量（queue.capacity）。</translation>
    </message>
    <message>
        <source>This run would never end, because the orders never stop (%1). Set minutes, or give a list of rates.</source>
        <translation>本次模拟永远不会结束，因为订单不会停止（%1）。请设置 minutes，或给出一个速率列表。</translation>
    </message>
    <message>
        <source>This run would never end, because orders are left with no worker (%1) or in an outage that never ends. Set minutes.</source>
        <translation>本次模拟永远不会结束，因为剩余订单没有工作线程处理（%1），或服务中断永不结束。请设置 minutes。</translation>
    </message>
    <message>
        <source>This run would last longer than the limit of %1 minutes (%2). Set minutes.</source>
        <translation>本次模拟会超过 %1 分钟的上限（%2）。请设置 minutes。</translation>
    </message>
    <message>
        <source>The range for %1 must run from a lower to a higher value, in steps above 0.</source>
        <translation>%1 的范围必须从小到大，且步长大于 0。</translation>
    </message>
    <message>
        <source>Values times seeds come to more than the limit of %1 runs.</source>
        <translation>取值数乘以种子数超过了 %1 次模拟的上限。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same chance events every time.</source>
        <translation>相同的种子每次都会产生相同的随机事件。</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>What the clock shows when the run begins.</source>
        <translation>模拟开始时时钟显示的时间。</translation>
    </message>
    <message>
        <source>Length in minutes</source>
        <translation>时长（分钟）</translation>
    </message>
    <message>
        <source>The run stops after this many minutes.</source>
        <translation>达到设定的分钟数后，模拟结束。</translation>
    </message>
    <message>
        <source>until all is done</source>
        <translation>直到全部完成</translation>
    </message>
    <message>
        <source>One steady rate, or one number for each minute and no orders after that.</source>
        <translation>可设一个固定速率，也可逐分钟设置订单数，这些分钟过后不再有新订单。</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>minute by minute</source>
        <translation>逐分钟设置</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>分布方式</translation>
    </message>
    <message>
        <source>How the orders are spread over their minute.</source>
        <translation>订单在一分钟内如何分布。</translation>
    </message>
    <message>
        <source>even</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>同时到达</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Waiting at the start</source>
        <translation>开始时等待的订单</translation>
    </message>
    <message>
        <source>Orders that are in the queue before the run begins.</source>
        <translation>模拟开始前就已在队列中的订单。</translation>
    </message>
    <message>
        <source>The share of orders with no number. They fail every time.</source>
        <translation>没有编号的订单所占的比例。它们每次都会失败。</translation>
    </message>
    <message>
        <source>Each worker is a thread, drawn as a taxi.</source>
        <translation>每个工作线程在舞台上用一辆出租车表示。</translation>
    </message>
    <message>
        <source>At 15 a minute, one invoice takes 4 seconds.</source>
        <translation>每分钟 15 张时，一张发票需要 4 秒。</translation>
    </message>
    <message>
        <source>Time per invoice</source>
        <translation>每张发票的用时</translation>
    </message>
    <message>
        <source>Random times have the same mean: many are short, a few are long.</source>
        <translation>随机用时的平均值不变：多数较短，少数很长。</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Failed attempts</source>
        <translation>尝试失败率</translation>
    </message>
    <message>
        <source>The chance that one attempt at a sound order fails. A retry can cure this.</source>
        <translation>处理正常订单时，单次尝试失败的概率。重试可以解决这类问题。</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>崩溃率</translation>
    </message>
    <message>
        <source>The chance that a worker crashes in the middle of an attempt.</source>
        <translation>工作线程在尝试过程中崩溃的概率。</translation>
    </message>
    <message>
        <source>Restart after</source>
        <translation>重启用时</translation>
    </message>
    <message>
        <source>How long a crashed worker is away.</source>
        <translation>工作线程崩溃后，多久才能恢复工作。</translation>
    </message>
    <message>
        <source>Idempotent consumer</source>
        <translation>幂等消费者</translation>
    </message>
    <message>
        <source>Recognises an order that is delivered twice, and bills it only once.</source>
        <translation>能识别重复投递的订单，只计费一次。</translation>
    </message>
    <message>
        <source>Use a queue</source>
        <translation>使用队列</translation>
    </message>
    <message>
        <source>With no queue, the app calls the invoice service directly and waits.</source>
        <translation>没有队列时，应用直接调用发票服务并等待。</translation>
    </message>
    <message>
        <source>Timeout with no queue</source>
        <translation>无队列时的超时</translation>
    </message>
    <message>
        <source>How long a guest waits for a free worker before giving up.</source>
        <translation>顾客等待空闲工作线程的最长时间，超时就会放弃。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The most orders that can wait in the queue.</source>
        <translation>队列中最多可以等待的订单数。</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>When the queue is full</source>
        <translation>队列已满时</translation>
    </message>
    <message>
        <source>What happens to a new order when there is no room.</source>
        <translation>没有空位时如何处理新订单。</translation>
    </message>
    <message>
        <source>refuse it</source>
        <translation>拒绝新订单</translation>
    </message>
    <message>
        <source>make the app wait</source>
        <translation>让应用等待</translation>
    </message>
    <message>
        <source>drop the oldest</source>
        <translation>丢弃最早的订单</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>保留期</translation>
    </message>
    <message>
        <source>An order that has waited this long in the queue expires. A day has 86,400 seconds.</source>
        <translation>订单在队列中等待达到此时长就会过期。一天有 86400 秒。</translation>
    </message>
    <message>
        <source>All tries, the first included. After the last one, the order is a dead letter.</source>
        <translation>最多尝试的次数，包括第一次。最后一次失败后，订单成为死信。</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>重试间隔</translation>
    </message>
    <message>
        <source>How long a failed order waits before its second attempt.</source>
        <translation>失败的订单在第二次尝试前等待多久。</translation>
    </message>
    <message>
        <source>Later retry delays</source>
        <translation>之后的重试间隔</translation>
    </message>
    <message>
        <source>Doubling gives a struggling service more and more time to recover.</source>
        <translation>逐次加倍能让不堪重负的服务有越来越多的时间恢复。</translation>
    </message>
    <message>
        <source>doubling</source>
        <translation>逐次加倍</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Varies each delay by chance, so that orders which failed together do not return together.</source>
        <translation>让每次间隔随机变化，避免同时失败的订单又同时重试。</translation>
    </message>
    <message>
        <source>Acknowledgements</source>
        <translation>确认机制</translation>
    </message>
    <message>
        <source>The queue keeps an order until its worker confirms it. Without this, a crash loses the order.</source>
        <translation>队列会保留订单，直到工作线程确认为止。没有确认机制时，崩溃会导致订单丢失。</translation>
    </message>
    <message>
        <source>Lease</source>
        <translation>租约</translation>
    </message>
    <message>
        <source>How long after a crash the queue gives the order to another worker.</source>
        <translation>崩溃后多久，队列会把订单交给另一个工作线程。</translation>
    </message>
    <message>
        <source>The chance that a finished order is delivered once more.</source>
        <translation>已完成的订单被再次投递的概率。</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>乱序</translation>
    </message>
    <message>
        <source>The chance that a waiting order is overtaken by the next one.</source>
        <translation>等待中的订单被后一个订单插队的概率。</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Peak backlog</source>
        <translation>堆积峰值</translation>
    </message>
    <message>
        <source>Empty after</source>
        <translation>清空用时</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>not empty</source>
        <translation>未清空</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>文件未保存。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>示例…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save with my actions…</source>
        <translation>连同我的操作一起保存…</translation>
    </message>
    <message>
        <source>Export the chart as %1…</source>
        <translation>将图表导出为 %1…</translation>
    </message>
    <message>
        <source>Export the stage as %1…</source>
        <translation>将舞台导出为 %1…</translation>
    </message>
    <message>
        <source>Export the table as %1…</source>
        <translation>将表格导出为 %1…</translation>
    </message>
    <message>
        <source>The scenario was not opened.</source>
        <translation>场景未能打开。</translation>
    </message>
    <message>
        <source>Repeatable run: the threads take turns, the same every time</source>
        <translation>可重复运行：线程轮流执行，每次结果相同</translation>
    </message>
    <message>
        <source>Live run: the threads race on the real clock</source>
        <translation>实时运行：线程按真实时钟自由竞争</translation>
    </message>
    <message>
        <source>Live run</source>
        <translation>实时运行</translation>
    </message>
    <message>
        <source>Repeatable run</source>
        <translation>可重复运行</translation>
    </message>
    <message>
        <source>Theme of the system</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>No such event lies ahead.</source>
        <translation>后面没有这类事件了。</translation>
    </message>
    <message>
        <source>There was no such event before this.</source>
        <translation>在此之前没有这类事件。</translation>
    </message>
    <message>
        <source>A live run cannot be changed in the past. Press Play to return to the present.</source>
        <translation>实时运行无法更改过去。按“播放”回到现在。</translation>
    </message>
    <message>
        <source>This run&apos;s time is up. Go back on the timeline to change something.</source>
        <translation>本次模拟的时间已到。如需更改，请在时间轴上回退。</translation>
    </message>
    <message>
        <source>A file, or a folder of them</source>
        <translation>一个文件或文件夹</translation>
    </message>
    <message>
        <source>Run a scenario and print its table</source>
        <translation>运行场景并输出表格</translation>
    </message>
    <message>
        <source>A scenario file</source>
        <translation>场景文件</translation>
    </message>
    <message>
        <source>For the live engine: times the real clock (1 by default), or with no waits</source>
        <translation>用于 live 引擎：相对真实时间的倍速（默认为 1），或完全不等待</translation>
    </message>
    <message>
        <source>How to print the result</source>
        <translation>结果的输出格式</translation>
    </message>
    <message>
        <source>Write every event to this file, as JSON Lines</source>
        <translation>将所有事件以 JSON Lines 格式写入此文件</translation>
    </message>
    <message>
        <source>Write a PDF for each invoice into this folder</source>
        <translation>为每张发票生成一份 PDF，存入此文件夹</translation>
    </message>
    <message>
        <source>Save the window as a picture</source>
        <translation>将窗口保存为图片</translation>
    </message>
    <message>
        <source>The moment of the run to show (0 by default)</source>
        <translation>要显示的模拟时刻（默认为 0）</translation>
    </message>
    <message>
        <source>In pixels (1440x860 by default)</source>
        <translation>单位为像素（默认为 1440x860）</translation>
    </message>
    <message>
        <source>Light by default</source>
        <translation>默认为浅色</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>Run a scenario over a range of one setting</source>
        <translation>在某项设置的取值范围内运行场景</translation>
    </message>
    <message>
        <source>The setting and its range, such as workers.count=1..8</source>
        <translation>设置及其范围，例如 workers.count=1..8</translation>
    </message>
    <message>
        <source>Runs for each value (1 by default). More give 95% confidence intervals</source>
        <translation>每个取值的模拟次数（默认为 1）。多次模拟可得出 95% 置信区间</translation>
    </message>
    <message>
        <source>Check a scenario or a lesson for mistakes</source>
        <translation>检查场景或课程是否有错</translation>
    </message>
    <message>
        <source>The picture is a PNG, so its name must end in .png.</source>
        <translation>图片是 PNG 格式，文件名必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>your prediction</source>
        <translation>您的预测</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>formula (Erlang C)</source>
        <translation>公式（Erlang C）</translation>
    </message>
    <message>
        <source>Utilisation (%)</source>
        <translation>利用率（%）</translation>
    </message>
    <message>
        <source>Earlier progress could not be read. Its file is left untouched, and new progress goes into another.</source>
        <translation>无法读取之前的进度。原文件保持不变，新的进度会存入另一个文件。</translation>
    </message>
    <message>
        <source>This row still has an empty cell.</source>
        <translation>这一行还有格子没填。</translation>
    </message>
    <message>
        <source>Right so far. Now round up to whole minutes.</source>
        <translation>到这里都对。现在请按分钟向上取整。</translation>
    </message>
    <message>
        <source>This follows from your other cells, but one of those is not finished.</source>
        <translation>这个数与您填的其他格子相符，但其中有一格还没完成。</translation>
    </message>
    <message>
        <source>Compare your words with the model answer, and say whether they mean the same.</source>
        <translation>请把您的回答与参考答案比较，判断意思是否相同。</translation>
    </message>
    <message>
        <source>Read the model answer, then try again in your own words.</source>
        <translation>请阅读参考答案，再用自己的话试一次。</translation>
    </message>
    <message>
        <source>The cells with an arrow follow correctly from this slip.</source>
        <translation>带箭头的格子算法没错，只是沿用了这个错误的数。</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>请先选择一个答案。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>不太对</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>到这里都对</translation>
    </message>
    <message>
        <source>Follows from an earlier slip</source>
        <translation>受前面的错误影响</translation>
    </message>
    <message>
        <source>For you to judge</source>
        <translation>请自行判断</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search in any language</source>
        <translation>可用任意语言搜索</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>input() cannot read anything here. Put the value into the code.</source>
        <translation>这里无法用 input() 读取输入。请把值直接写在代码里。</translation>
    </message>
    <message>
        <source>The program was stopped because it printed too much. Does it have an endless loop?</source>
        <translation>程序因输出过多而被终止。是不是有死循环？</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Python 代码</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Run the code</source>
        <translation>运行代码</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Free playground</source>
        <translation>自由探索</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation>继续第 %1 课</translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation>开始第 %1 课</translation>
    </message>
    <message>
        <source>Progress is saved under this name. On a shared computer, choose your own.</source>
        <translation>进度保存在这个名字下。在公用电脑上请选择您自己的名字。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>共 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>已完成 %1/%2 步</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复习</translation>
    </message>
    <message>
        <source>You missed these. Each leaves the list when you solve it afresh without a slip.</source>
        <translation>这些题您做错过。重做时一次做对，该题就会从列表中移除。</translation>
    </message>
    <message>
        <source>New name…</source>
        <translation>新名字…</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>您的名字：</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>学习目标</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>New numbers</source>
        <translation>换一组数</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>The same code gives the same numbers on any computer. Type one and press Enter.</source>
        <translation>相同的题号在任何电脑上都得到相同的数字。输入后按回车键。</translation>
    </message>
    <message>
        <source>That is not a variant code. A code has five letters and digits; check each one.</source>
        <translation>这不是有效的题号。题号由五个字母或数字组成，请逐个核对。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>提示 %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Model answer: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>Mine fits</source>
        <translation>意思相同</translation>
    </message>
    <message>
        <source>Mine does not</source>
        <translation>意思不同</translation>
    </message>
    <message>
        <source>Next dead letter, change of leader, failed attempt or crash. With Shift, the previous</source>
        <translation>下一条死信、领导者更替、失败的尝试或崩溃。按住 Shift 键则跳到上一个</translation>
    </message>
    <message>
        <source>Examples, open, save, settings</source>
        <translation>示例、打开、保存、设置</translation>
    </message>
    <message>
        <source>Message %1. Double-click it for its story.</source>
        <translation>消息 %1。双击可查看它的经历。</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Make your prediction first. Then the run will show whether it holds.</source>
        <translation>请先作出预测，再通过模拟来检验。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>Replace the no-break space or the full-width character (such as ＝) with a plain one in: %1</source>
        <translation>请把不换行空格或全角字符（如 ＝）换成普通的半角字符：%1</translation>
    </message>
    <message>
        <source>%1 must be a list of 1 to %2 entries.</source>
        <translation>%1 必须是包含 1 到 %2 项的列表。</translation>
    </message>
    <message>
        <source>%1 refers to %2, which does not exist.</source>
        <translation>%1 引用了不存在的 %2。</translation>
    </message>
    <message>
        <source>A lesson may only use files in its own folder.</source>
        <translation>课程只能使用自己文件夹中的文件。</translation>
    </message>
    <message>
        <source>Write a step&apos;s heading as &quot;## id: Title&quot;, not as: %1</source>
        <translation>步骤标题应写成 &quot;## id: 标题&quot;，而不是：%1</translation>
    </message>
    <message>
        <source>The text %1 is missing.</source>
        <translation>缺少文本 %1。</translation>
    </message>
    <message>
        <source>The run of step %1 is too large for a lesson. Keep it under about 300,000 orders.</source>
        <translation>步骤 %1 的模拟规模对课程来说太大。请控制在约 30 万个订单以内。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1：增加</translation>
    </message>
    <message>
        <source>Export the latest invoice as %1…</source>
        <translation>将最新的发票导出为 %1…</translation>
    </message>
    <message numerus="yes">
        <source>The computer has tried every order of moves: %Ln state(s), and the fault is in none.</source>
        <translation>
            <numerusform>计算机尝试了所有可能的执行顺序：共 %Ln 种状态，没有一种出现该故障。</numerusform>
        </translation>
    </message>
    <message>
        <source>What the run shows</source>
        <translation>模拟结果说明</translation>
    </message>
    <message>
        <source>Now choose the answer that fits, and check it.</source>
        <translation>现在请选出相符的答案并检查。</translation>
    </message>
    <message>
        <source>Try another answer.</source>
        <translation>请换一个答案试试。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Suggest a move</source>
        <translation>提示下一步</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Try this: %1. Moves to the goal: %2.</source>
        <translation>试试这一步：%1。距离目标还有 %2 步。</translation>
    </message>
    <message>
        <source>An order arrives</source>
        <translation>来了一个订单</translation>
    </message>
    <message>
        <source>The lease runs out</source>
        <translation>租约到期</translation>
    </message>
    <message>
        <source>acknowledge, then rejoin</source>
        <translation>确认，然后归队</translation>
    </message>
    <message>
        <source>The run stops at minute %1, which differs from your table: %2 done, backlog %3.</source>
        <translation>模拟停在第 %1 分钟，这里与您的表格不同：完成 %2，堆积 %3。</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>您的回答：%1</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Here you are the scheduler. Choose each move in the lesson.</source>
        <translation>这里由您来调度。请在课程面板中选择每一步。</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>无事件</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>已挂起</translation>
    </message>
    <message numerus="yes">
        <source>But %Ln order(s) got no invoice.</source>
        <translation>
            <numerusform>但有 %Ln 个订单没有拿到发票。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dispatcher</source>
        <translation>调度员</translation>
    </message>
    <message>
        <source>Handle set</source>
        <translation>句柄集</translation>
    </message>
    <message>
        <source>Taxi %1 goes to sleep.</source>
        <translation>出租车 %1 进入休眠。</translation>
    </message>
    <message>
        <source>The dispatcher takes order %1 and puts it into the hand-over queue.</source>
        <translation>调度员取走订单 %1，放入转交队列。</translation>
    </message>
    <message>
        <source>The dispatcher hands an order over and wakes taxi %1.</source>
        <translation>调度员转交一个订单，并唤醒出租车 %1。</translation>
    </message>
    <message>
        <source>Step %1 needs a Leader/Followers pool with at most 4 workers and 4 waiting orders.</source>
        <translation>步骤 %1 需要领导者/追随者线程池，且工作线程和等待的订单都不超过 4 个。</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>出口数</translation>
    </message>
    <message>
        <source>Sources of orders. Each is a handle with a line of its own, and the leader serves them in turn.</source>
        <translation>订单的来源。每个出口都是一个句柄，有自己的队伍，领导者轮流为它们服务。</translation>
    </message>
    <message>
        <source>Share of the first gate</source>
        <translation>第一个出口的占比</translation>
    </message>
    <message>
        <source>Makes one gate busier or quieter than the others.</source>
        <translation>让一个出口比其他出口更忙或更闲。</translation>
    </message>
    <message>
        <source>all alike</source>
        <translation>各出口相同</translation>
    </message>
    <message>
        <source>Kind of pool</source>
        <translation>线程池类型</translation>
    </message>
    <message>
        <source>A dispatcher is an extra thread that takes each order and hands it to a worker.</source>
        <translation>调度员是一个额外的线程，负责取走每个订单并转交给工作线程。</translation>
    </message>
    <message>
        <source>Leader/Followers</source>
        <translation>领导者/追随者</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>候客顺序</translation>
    </message>
    <message>
        <source>Which sleeping taxi is woken next.</source>
        <translation>接下来唤醒哪辆休眠的出租车。</translation>
    </message>
    <message>
        <source>first in, first out</source>
        <translation>先进先出</translation>
    </message>
    <message>
        <source>last in, first out</source>
        <translation>后进先出</translation>
    </message>
    <message>
        <source>Thread pool</source>
        <translation>线程池</translation>
    </message>
    <message>
        <source>dispatcher: hand an event over</source>
        <translation>调度员：转交一个事件</translation>
    </message>
    <message>
        <source>look into the hand-over queue</source>
        <translation>查看转交队列</translation>
    </message>
    <message>
        <source>if it is empty, sleep until woken</source>
        <translation>若为空，则休眠等待唤醒</translation>
    </message>
    <message>
        <source>take the event</source>
        <translation>取出事件</translation>
    </message>
    <message>
        <source>process the event</source>
        <translation>处理事件</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>lead, or else join the rank</source>
        <translation>成为领导者，否则排队</translation>
    </message>
    <message>
        <source>lead if nobody does</source>
        <translation>若无领导者，则成为领导者</translation>
    </message>
    <message>
        <source>or else join the rank</source>
        <translation>否则排队</translation>
    </message>
    <message>
        <source>sleep until promoted</source>
        <translation>休眠等待提升</translation>
    </message>
    <message>
        <source>select a ready handle, suspend it</source>
        <translation>选中就绪的句柄并挂起</translation>
    </message>
    <message>
        <source>select a ready handle</source>
        <translation>选中就绪的句柄</translation>
    </message>
    <message>
        <source>promote a follower</source>
        <translation>提升一个追随者</translation>
    </message>
    <message>
        <source>resume the handle</source>
        <translation>恢复句柄</translation>
    </message>
    <message>
        <source>Taxi %1 promotes taxi %2 to leader.</source>
        <translation>出租车 %1 把出租车 %2 提升为领导者。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 微秒</translation>
    </message>
    <message>
        <source>Measure in a live run</source>
        <translation>在实时运行中测量</translation>
    </message>
    <message>
        <source>Measuring for two seconds…</source>
        <translation>正在测量，约需两秒…</translation>
    </message>
    <message>
        <source>The same orders through both pools</source>
        <translation>同一批订单，两种线程池</translation>
    </message>
    <message>
        <source>Hide the course</source>
        <translation>隐藏课程</translation>
    </message>
    <message>
        <source>Compare the two kinds of pool…</source>
        <translation>对比两种线程池…</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>Use a queue on a Redis server</source>
        <translation>使用 Redis 服务器上的队列</translation>
    </message>
    <message>
        <source>Add orders, and print the new size</source>
        <translation>加入订单并输出新的长度</translation>
    </message>
    <message>
        <source>An order. Its first number is the order number</source>
        <translation>一个订单，其中的第一个数字是订单号</translation>
    </message>
    <message>
        <source>Refuse if the queue would hold more than this</source>
        <translation>若加入后会超过此长度，则拒绝</translation>
    </message>
    <message>
        <source>Take the first order for good, and print it</source>
        <translation>取出并输出第一个订单，不再放回</translation>
    </message>
    <message>
        <source>Block this long if the queue is empty. 0 is for ever</source>
        <translation>队列为空时的阻塞时长，0 表示不限时</translation>
    </message>
    <message>
        <source>Print how many orders are waiting</source>
        <translation>输出等待中的订单数</translation>
    </message>
    <message>
        <source>Run workers, until Ctrl+C</source>
        <translation>运行工作线程，按 Ctrl+C 结束</translation>
    </message>
    <message>
        <source>How many threads (1 by default)</source>
        <translation>线程数（默认为 1）</translation>
    </message>
    <message>
        <source>Invoices a minute for each worker. By default, as many as it can</source>
        <translation>每个工作线程每分钟开出的发票数，默认为全速</translation>
    </message>
    <message>
        <source>How soon a dead worker&apos;s order returns (30 by default)</source>
        <translation>工作线程崩溃后，订单多久回到队列（默认为 30）</translation>
    </message>
    <message>
        <source>The delay before a second attempt (5 by default)</source>
        <translation>第二次尝试前的延迟（默认为 5）</translation>
    </message>
    <message>
        <source>The taxis&apos; name on a stage. By default, the computer&apos;s</source>
        <translation>出租车在舞台上的名称，默认为计算机名</translation>
    </message>
    <message>
        <source>End once every order is finished</source>
        <translation>所有订单处理完后结束</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列为空。</translation>
    </message>
    <message>
        <source>Invoices: %1. Dead letters: %2.</source>
        <translation>发票：%1。死信：%2。</translation>
    </message>
    <message>
        <source>The server. Put its password in QUEUELAB_REDIS_PASSWORD</source>
        <translation>服务器。密码请放在 QUEUELAB_REDIS_PASSWORD 中</translation>
    </message>
    <message>
        <source>Keep the queue on this Redis server, or on one that QueueLab starts</source>
        <translation>把队列放在此 Redis 服务器上，或放在 QueueLab 启动的服务器上</translation>
    </message>
    <message>
        <source>The queue&apos;s name on the server (demo by default)</source>
        <translation>队列在服务器上的名称（默认为 demo）</translation>
    </message>
    <message>
        <source>How the workers wait for orders (%1 by default)</source>
        <translation>工作线程等待订单的方式（默认为 %1）</translation>
    </message>
    <message>
        <source>The semaphore&apos;s permits, for all processes together (2 by default)</source>
        <translation>信号量的许可数，所有进程共用（默认为 2）</translation>
    </message>
    <message>
        <source>QueueLab keeps trying.</source>
        <translation>QueueLab 会继续尝试。</translation>
    </message>
    <message>
        <source>The server is back.</source>
        <translation>服务器已恢复。</translation>
    </message>
    <message>
        <source>A run on Redis is always live.</source>
        <translation>使用 Redis 时总是实时运行。</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>模拟已停止。</translation>
    </message>
    <message>
        <source>This Python lacks the redis package. Install it with %1, or on Debian with %2.</source>
        <translation>当前的 Python 缺少 redis 包。请用 %1 安装；在 Debian 上可用 %2。</translation>
    </message>
    <message>
        <source>This code needs a Redis server. You can go on without it: read the code and work out what it prints.</source>
        <translation>这段代码需要 Redis 服务器。没有也能继续：请阅读代码，推算它的输出。</translation>
    </message>
    <message>
        <source>It runs in this window.</source>
        <translation>它运行在本窗口中。</translation>
    </message>
    <message>
        <source>It runs in another program: %1</source>
        <translation>它运行在另一个程序中：%1</translation>
    </message>
    <message>
        <source>A Redis server keeps no history, so this order has no story to show.</source>
        <translation>Redis 服务器不保存历史，因此无法显示此订单的经历。</translation>
    </message>
    <message>
        <source>The workers are waiting for orders from Redis.</source>
        <translation>工作线程正在等待来自 Redis 的订单。</translation>
    </message>
    <message>
        <source>Connect to a Redis server</source>
        <translation>连接 Redis 服务器</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Queue&apos;s name</source>
        <translation>队列名称</translation>
    </message>
    <message>
        <source>Name of my taxis</source>
        <translation>我的出租车名称</translation>
    </message>
    <message>
        <source>Only help: bring workers, but send no orders</source>
        <translation>只帮忙：提供工作线程，不发送订单</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message numerus="yes">
        <source>%Ln taxi(s)</source>
        <translation>
            <numerusform>%Ln 辆出租车</numerusform>
        </translation>
    </message>
    <message>
        <source>Start Redis on this computer</source>
        <translation>在本机启动 Redis</translation>
    </message>
    <message>
        <source>Connect to a Redis server…</source>
        <translation>连接 Redis 服务器…</translation>
    </message>
    <message>
        <source>The queue can live on a real Redis server, where other programs can push orders and bring workers. A server that QueueLab starts is for you alone, and ends with QueueLab.</source>
        <translation>队列可以放在真正的 Redis 服务器上，其他程序也能加入订单、提供工作线程。QueueLab 启动的服务器只供您使用，并随 QueueLab 一起结束。</translation>
    </message>
    <message>
        <source>Commands
a second</source>
        <translation>每秒
命令数</translation>
    </message>
    <message>
        <source>Blocked
clients</source>
        <translation>阻塞的
客户端</translation>
    </message>
    <message>
        <source>Wait for
a worker</source>
        <translation>订单
等待时间</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>许可</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Taxi rank · no leader</source>
        <translation>候客区 · 没有领导者</translation>
    </message>
    <message>
        <source>Permits: %1 of %2 free</source>
        <translation>空闲许可：%1 / %2</translation>
    </message>
    <message>
        <source>joining</source>
        <translation>正在归队</translation>
    </message>
    <message>
        <source>polling</source>
        <translation>轮询中</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>阻塞中</translation>
    </message>
    <message>
        <source>no permit</source>
        <translation>无许可</translation>
    </message>
    <message>
        <source>Order %1 is lost: it was popped, and its worker died.</source>
        <translation>订单 %1 丢失了：它已被取出，而工作线程崩溃了。</translation>
    </message>
    <message>
        <source>The message is over 64 KB</source>
        <translation>消息超过 64 KB</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 超过了 %2 行的上限。</translation>
    </message>
    <message>
        <source>That is not the address of a Redis server. Write it as %1 or %2.</source>
        <translation>这不是 Redis 服务器的地址。请写成 %1 或 %2。</translation>
    </message>
    <message>
        <source>A queue&apos;s name has 1 to 64 letters, digits, dots, hyphens or underscores.</source>
        <translation>队列名称由 1 到 64 个英文字母、数字、点、连字符或下划线组成。</translation>
    </message>
    <message>
        <source>Neither redis-server nor valkey-server was found. On Debian, install it with: %1</source>
        <translation>找不到 redis-server 或 valkey-server。在 Debian 上可这样安装：%1</translation>
    </message>
    <message>
        <source>The Redis server did not start: %1</source>
        <translation>Redis 服务器未能启动：%1</translation>
    </message>
    <message>
        <source>The server at %1 cannot be reached (%2). Is it running?</source>
        <translation>无法连接服务器 %1（%2）。它在运行吗？</translation>
    </message>
    <message>
        <source>The server at %1 does not answer. It may be frozen, or the network is down.</source>
        <translation>服务器 %1 没有响应。它可能卡住了，或者网络已断开。</translation>
    </message>
    <message>
        <source>The server at %1 wants another password or user name.</source>
        <translation>登录服务器 %1 的密码或用户名不正确。</translation>
    </message>
    <message>
        <source>The server at %1 does not let this user work on this queue. Check the queue&apos;s name and the server&apos;s ACL.</source>
        <translation>服务器 %1 不允许此用户操作该队列。请检查队列名称和服务器的 ACL。</translation>
    </message>
    <message>
        <source>The key %1 holds a value of the wrong type. Delete it, or choose another name for the queue.</source>
        <translation>键 %1 的值类型不对。请删除它，或给队列换一个名称。</translation>
    </message>
    <message>
        <source>The server at %1 is too old. QueueLab needs Redis 6.2 or newer, or Valkey.</source>
        <translation>服务器 %1 版本太旧。QueueLab 需要 Redis 6.2 及以上版本或 Valkey。</translation>
    </message>
    <message>
        <source>The queue is full: its capacity is %1. Nothing was pushed.</source>
        <translation>队列已满：容量为 %1。没有加入任何订单。</translation>
    </message>
    <message>
        <source>This scenario sets %1, which a queue on Redis does not have.</source>
        <translation>此场景设置了 %1，而 Redis 上的队列不支持它。</translation>
    </message>
    <message>
        <source>The server at %1 refused: %2</source>
        <translation>服务器 %1 拒绝了请求：%2</translation>
    </message>
    <message>
        <source>Polling</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>Every thread blocks</source>
        <translation>每个线程都阻塞</translation>
    </message>
    <message>
        <source>Behind a semaphore</source>
        <translation>用信号量</translation>
    </message>
    <message>
        <source>BLPOP, unacknowledged</source>
        <translation>BLPOP，不确认</translation>
    </message>
    <message>
        <source>drive off with the event</source>
        <translation>带着事件出发</translation>
    </message>
    <message>
        <source>line: asleep · arrow: a wake-up</source>
        <translation>细线：休眠 · 箭头：唤醒</translation>
    </message>
    <message>
        <source>line: asleep · arrow: a promotion</source>
        <translation>细线：休眠 · 箭头：提升</translation>
    </message>
    <message>
        <source>Hand-overs to another thread, retries included</source>
        <translation>转交给其他线程的次数（含重试）</translation>
    </message>
    <message>
        <source>Run on Redis</source>
        <translation>Redis 运行</translation>
    </message>
    <message>
        <source>So it runs without Redis.</source>
        <translation>因此本次模拟不使用 Redis。</translation>
    </message>
    <message>
        <source>A run on Redis follows the real clock. It cannot be stepped or rewound.</source>
        <translation>使用 Redis 时按真实时钟运行，不能单步执行或回退。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another place, or add --force to replace it.</source>
        <translation>%1 已存在。请另选位置，或加上 --force 将其替换。</translation>
    </message>
    <message>
        <source>Replace files that exist</source>
        <translation>替换已有文件</translation>
    </message>
    <message>
        <source>The folder with the hand-ins</source>
        <translation>存放作业的文件夹</translation>
    </message>
    <message>
        <source>The folder of a lesson of your own, to mark too</source>
        <translation>自编课程的文件夹，该课的作业也一并批改</translation>
    </message>
    <message>
        <source>Its name must end in .xlsx.</source>
        <translation>文件名必须以 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>%1 holds no hand-in that can be marked.</source>
        <translation>%1 中没有可批改的作业。</translation>
    </message>
    <message>
        <source>Hand-ins marked: %1</source>
        <translation>已批改的作业：%1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何文件。</translation>
    </message>
    <message>
        <source>A built-in lesson&apos;s id, or a lesson&apos;s folder</source>
        <translation>内置课程的 ID，或课程文件夹</translation>
    </message>
    <message>
        <source>How many sheets (1 by default)</source>
        <translation>练习单份数（默认为 1）</translation>
    </message>
    <message>
        <source>PDF sheets (the default), or Moodle XML</source>
        <translation>PDF 练习单（默认）或 Moodle XML</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>It must be a folder with a lesson.toml, or one of: %1.</source>
        <translation>必须是含有 lesson.toml 的文件夹，或以下之一：%1。</translation>
    </message>
    <message>
        <source>Worksheet code…</source>
        <translation>练习单题号…</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>交作业…</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师工具</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>From the folder %1</source>
        <translation>来自文件夹 %1</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Save a hand-in</source>
        <translation>保存作业文件</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The file holds your name and your answers in all lessons. Give it to your teacher.</source>
        <translation>文件中包含您的姓名和各课的答题记录。请把它交给老师。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Enter your name, so that your teacher knows whose answers these are.</source>
        <translation>请填写姓名，以便老师知道这是谁的作业。</translation>
    </message>
    <message>
        <source>Hand-in</source>
        <translation>作业文件</translation>
    </message>
    <message>
        <source>Worksheet code</source>
        <translation>练习单题号</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Glossary, teaching guide, course</source>
        <translation>术语表、教学指南、课程</translation>
    </message>
    <message>
        <source>Start or end a presentation. Page Down and Page Up go through it</source>
        <translation>开始或结束演示。用 Page Down 和 Page Up 翻页</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>演算区</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Points (of %1)</source>
        <translation>得分（满分 %1）</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>得分率</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Common slips</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>学生人数</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Chose: %1</source>
        <translation>选择了：%1</translation>
    </message>
    <message>
        <source>Left out: it is a copy of %1.</source>
        <translation>已跳过：它是 %1 的副本。</translation>
    </message>
    <message>
        <source>Marked, but %1 has the same name with other answers.</source>
        <translation>已批改，但与 %1 姓名相同、答案不同。</translation>
    </message>
    <message>
        <source>Its work on the lesson %1 is not marked. Open that lesson&apos;s folder first.</source>
        <translation>其中课程 %1 的作业未批改。请先打开该课程的文件夹。</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>已跳过。%1</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Draw the backlog over time.</source>
        <translation>请画出消息堆积随时间的变化。</translation>
    </message>
    <message>
        <source>Enter the missing order number.</source>
        <translation>请输入缺少的订单编号。</translation>
    </message>
    <message>
        <source>Connect again from the menu “Run on Redis”.</source>
        <translation>请从“Redis 运行”菜单重新连接。</translation>
    </message>
    <message>
        <source>Copy a lesson to edit</source>
        <translation>复制一课以便编辑</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>选择位置…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Edit the copy in any text editor: %1 holds the words, and lesson.toml the steps and numbers. Whenever you save, QueueLab shows the change.</source>
        <translation>可用任意文本编辑器修改副本：%1 存放文字，lesson.toml 存放步骤和数字。每次保存后，QueueLab 都会显示改动。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>%1 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>Give the folder a name of up to 32 letters, digits or hyphens.</source>
        <translation>文件夹名称最多 32 个字符，可用文字、数字或连字符。</translation>
    </message>
    <message>
        <source>Teaching guide</source>
        <translation>教学指南</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No hand-in was found. Students save one with “Hand in” on the start page.</source>
        <translation>未找到作业。学生可在首页用“交作业”保存作业文件。</translation>
    </message>
    <message>
        <source>The class sees the stage.</source>
        <translation>学生看到的是舞台。</translation>
    </message>
    <message>
        <source>Next plays and pauses the run, and Back restarts it. B blanks the screen.</source>
        <translation>“下一步”播放或暂停，“上一步”重新开始。按 B 键可黑屏。</translation>
    </message>
    <message>
        <source>The class sees slide %1 of %2 of this step.</source>
        <translation>学生看到的是本步的第 %1 页，共 %2 页。</translation>
    </message>
    <message>
        <source>Space plays and pauses the run. B blanks the screen.</source>
        <translation>按空格键播放或暂停。按 B 键可黑屏。</translation>
    </message>
    <message>
        <source>Present what is open, full screen</source>
        <translation>全屏演示当前内容</translation>
    </message>
    <message>
        <source>Mark hand-ins…</source>
        <translation>批改作业…</translation>
    </message>
    <message>
        <source>Copy a lesson to edit…</source>
        <translation>复制一课以便编辑…</translation>
    </message>
    <message>
        <source>Open a lesson&apos;s folder…</source>
        <translation>打开课程文件夹…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>In Moodle, import %1 into the question bank as Moodle XML. A quiz can then draw a random question from each category.</source>
        <translation>请在 Moodle 中以 Moodle XML 格式把 %1 导入题库。测验即可从每个类别随机抽题。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save into a folder…</source>
        <translation>保存到文件夹…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>A name has more than %1 characters. Put each name on a line of its own.</source>
        <translation>有一个姓名超过了 %1 个字符。请每行只写一个姓名。</translation>
    </message>
    <message>
        <source>The list must have 1 to %1 names, one on each line.</source>
        <translation>名单必须有 1 到 %1 个姓名，每行一个。</translation>
    </message>
    <message>
        <source>This is not Unicode text. Save the file as plain text in UTF-8.</source>
        <translation>这不是 Unicode 文本。请将文件另存为 UTF-8 编码的纯文本。</translation>
    </message>
    <message>
        <source>This is not a hand-in from QueueLab.</source>
        <translation>这不是 QueueLab 的作业文件。</translation>
    </message>
    <message>
        <source>Teaching, view and help</source>
        <translation>教学、视图和帮助</translation>
    </message>
    <message>
        <source>On the stage, choose a taxi or an order, and open it</source>
        <translation>在舞台上选择出租车或订单并打开</translation>
    </message>
    <message>
        <source>Larger or smaller text</source>
        <translation>放大或缩小文字</translation>
    </message>
    <message>
        <source>QueueLab is free software under the GPL-3.0, with no warranty.</source>
        <translation>QueueLab 是依据 GPL-3.0 发布的自由软件，不提供任何担保。</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>第 %1 课</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>One thread (the default), threads that take turns (the default with --invoices), or threads that race</source>
        <translation>单线程（默认）、轮流执行的线程（使用 --invoices 时的默认值）或相互竞争的线程</translation>
    </message>
    <message>
        <source>Computing the run: it has reached %1. Press Escape to cancel.</source>
        <translation>正在计算模拟过程，已算到 %1。按 Esc 键取消。</translation>
    </message>
    <message>
        <source>The run has stopped. %1 Press Play to start it again.</source>
        <translation>模拟已中止。%1按“播放”可重新开始。</translation>
    </message>
    <message>
        <source>The run goes no further: it holds as many orders as the window keeps in memory. Try fewer orders or more workers.</source>
        <translation>模拟无法继续：订单数已达到窗口能保存在内存中的上限。请减少订单或增加工作线程。</translation>
    </message>
    <message>
        <source>An error occurred: %1.</source>
        <translation>发生错误：%1。</translation>
    </message>
    <message>
        <source>The computer has run out of memory.</source>
        <translation>计算机内存不足。</translation>
    </message>
    <message>
        <source>The system cannot start any more threads.</source>
        <translation>系统无法再创建线程。</translation>
    </message>
    <message>
        <source>Looking for new numbers</source>
        <translation>正在寻找另一组数字</translation>
    </message>
    <message>
        <source>Checking the lesson %1</source>
        <translation>正在检查课程 %1</translation>
    </message>
    <message>
        <source>Wait in each minute (s)</source>
        <translation>各分钟的等待时间（秒）</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1（至少）</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>This run piles up more than the limit of %1 orders at once. Add workers, set queue.capacity, or shorten the run.</source>
        <translation>这次模拟中，同时堆积的订单数超过了上限（%1 个）。请增加工作线程、设置 queue.capacity 或缩短模拟时间。</translation>
    </message>
    <message>
        <source>Still waiting</source>
        <translation>仍在等待</translation>
    </message>
    <message>
        <source>Your progress is not being saved. QueueLab keeps trying.</source>
        <translation>您的进度目前无法保存。QueueLab 会继续尝试。</translation>
    </message>
    <message>
        <source>Your progress cannot be read or saved just now. QueueLab keeps trying.</source>
        <translation>您的进度暂时无法读取或保存。QueueLab 会继续尝试。</translation>
    </message>
    <message>
        <source>That is not a number. Type one such as %1 or %2.</source>
        <translation>这不是数字。请输入数字，例如 %1 或 %2。</translation>
    </message>
    <message>
        <source>Add progress from a file…</source>
        <translation>从文件添加进度…</translation>
    </message>
    <message>
        <source>Your latest answers are not saved</source>
        <translation>您最近的答案尚未保存</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Save a copy in another place, such as a USB stick. To go on from it later, choose “Add progress from a file” under your name on the start page.</source>
        <translation>请把副本保存到别处，例如 U 盘。以后要继续时，在首页点击您的名字，选择“从文件添加进度”。</translation>
    </message>
    <message>
        <source>Close without them</source>
        <translation>不保存并关闭</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>No progress was added.</source>
        <translation>没有添加任何进度。</translation>
    </message>
    <message>
        <source>There is no room for temporary files in %1.</source>
        <translation>%1 中空间不足，无法存放临时文件。</translation>
    </message>
    <message>
        <source>Your choice holds only until QueueLab is closed.</source>
        <translation>关闭 QueueLab 后，您的选择不会保留。</translation>
    </message>
    <message>
        <source>Unsaved scenarios</source>
        <translation>未保存的场景</translation>
    </message>
    <message>
        <source>What you changed is kept in the scenario&apos;s menu, under “Unsaved scenarios”.</source>
        <translation>您的更改保留在场景菜单的“未保存的场景”中。</translation>
    </message>
    <message>
        <source>This is the scenario that you changed and did not save.</source>
        <translation>这是您更改后尚未保存的场景。</translation>
    </message>
    <message>
        <source>An unsaved scenario was not opened.</source>
        <translation>有一个未保存的场景没能打开。</translation>
    </message>
    <message>
        <source>QueueLab ended abruptly when it last opened it.</source>
        <translation>上次打开它时，QueueLab 意外退出。</translation>
    </message>
    <message>
        <source>It has been set aside as %1</source>
        <translation>它已被移至 %1</translation>
    </message>
    <message>
        <source>Your changes to the scenario cannot be kept for the next start.</source>
        <translation>您对场景的更改无法保留到下次启动。</translation>
    </message>
    <message>
        <source>You can save the scenario elsewhere, from its menu.</source>
        <translation>您可以通过场景菜单把它保存到别处。</translation>
    </message>
    <message>
        <source>Close and lose them</source>
        <translation>关闭并放弃更改</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The run ends after %1, so the picture shows that moment.</source>
        <translation>模拟在 %1 后结束，因此图片显示的是那一刻。</translation>
    </message>
    <message numerus="yes">
        <source>It may have up to %Ln decimal(s).</source>
        <translation>
            <numerusform>最多可以有 %Ln 位小数。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is empty, or holds only comments. A scenario needs a key, such as orders.waiting = 10.</source>
        <translation>文件是空的，或者只有注释。场景至少需要一个键，例如 orders.waiting = 10。</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 is used.</source>
        <translation>%1 不能是 %2，因此使用 %3。</translation>
    </message>
    <message>
        <source>The action at 0 s would replace the varied %1 at once, so these runs leave it out.</source>
        <translation>第 0 秒的操作会立即覆盖 %1 的各个取值，因此这些模拟会跳过该操作。</translation>
    </message>
    <message>
        <source>The action at %2 s sets %1 too, so the varied value holds only until then.</source>
        <translation>第 %2 秒的操作也会设置 %1，因此各个取值只在那一刻之前有效。</translation>
    </message>
    <message>
        <source>In these runs, a steady rate replaces the list in %1.</source>
        <translation>在这些模拟中，%1 中的列表由固定速率代替。</translation>
    </message>
    <message>
        <source>%1 makes no difference in this scenario and range.</source>
        <translation>在此场景和范围内，%1 对结果没有影响。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Use no thousands separator.</source>
        <translation>请不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>The scenario was opened with rounded numbers.</source>
        <translation>场景已打开，部分数字已四舍五入。</translation>
    </message>
    <message>
        <source>The most orders that a worker claims at once while they are quick (128 by default)</source>
        <translation>订单处理很快时，一个工作线程一次最多领取的订单数（默认为 128）</translation>
    </message>
    <message>
        <source>The server at %1 has no memory left. Nothing was pushed. Let workers empty the queue, or raise its maxmemory.</source>
        <translation>位于 %1 的服务器内存已满。没有加入任何订单。请让工作线程处理完队列中的订单，或调高服务器的 maxmemory。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>The Redis server did not start, and gave no reason. Is there free space in %1?</source>
        <translation>Redis 服务器未能启动，也没有给出原因。%1 中还有可用空间吗？</translation>
    </message>
    <message>
        <source>Check a program for a task of the code lab</source>
        <translation>检查为编程实验任务编写的程序</translation>
    </message>
    <message>
        <source>Such as blocking-queue</source>
        <translation>例如 blocking-queue</translation>
    </message>
    <message>
        <source>The Python file</source>
        <translation>Python 文件</translation>
    </message>
    <message>
        <source>Take the task from a lesson of your own</source>
        <translation>从您自己的课程中选取任务</translation>
    </message>
    <message>
        <source>There is no task “%1”. These are the tasks: %2</source>
        <translation>没有名为“%1”的任务。现有任务：%2</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>Tab 键用于缩进。要离开编辑器，请先按 Esc 键，再按 Tab 键。</translation>
    </message>
    <message>
        <source>The code would be longer than %1 characters, so nothing was changed.</source>
        <translation>代码将超过 %1 个字符，因此未作任何更改。</translation>
    </message>
    <message>
        <source>Python file</source>
        <translation>Python 文件</translation>
    </message>
    <message>
        <source>The code was saved as %1.</source>
        <translation>代码已保存为 %1。</translation>
    </message>
    <message>
        <source>waits for lock</source>
        <translation>等待锁</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>休眠中</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>已唤醒</translation>
    </message>
    <message>
        <source>The stand-in for Redis does not have “%1”. It knows the list commands, delete, exists and pipelines with watch. Check the spelling, or solve the task with those.</source>
        <translation>Redis 替身没有“%1”。它支持列表命令、delete、exists 以及带 watch 的 pipeline。请检查拼写，或用这些命令完成任务。</translation>
    </message>
    <message>
        <source>Your file uses %1, but here QueueLab starts the threads. Remove it, or put your own test under if __name__ == &quot;__main__&quot;:</source>
        <translation>您的文件用到了 %1，但这里的线程由 QueueLab 启动。请删掉它，或把自己的测试放在这一行之下：if __name__ == &quot;__main__&quot;:</translation>
    </message>
    <message>
        <source>The same schedule gave two different runs. Does the program depend on chance, the date or a file?</source>
        <translation>同一种调度顺序运行两次，结果却不同。程序是否依赖随机数、日期或文件？</translation>
    </message>
    <message>
        <source>Python ended in the middle of your program. Does it end the process, or use too much memory?</source>
        <translation>Python 在您的程序运行到一半时退出了。程序是否结束了进程，或占用了过多内存？</translation>
    </message>
    <message>
        <source>The task&apos;s driver has a fault, which its author must mend: %1</source>
        <translation>任务的驱动脚本有错误，需要由其作者修正：%1</translation>
    </message>
    <message>
        <source>The temporary folder %1 cannot be written: %2</source>
        <translation>无法写入临时文件夹 %1：%2</translation>
    </message>
    <message>
        <source>The task needs %1, which your file does not define. Check the spelling and the indentation.</source>
        <translation>任务需要 %1，但您的文件没有定义它。请检查拼写和缩进。</translation>
    </message>
    <message>
        <source>%1 returned %2, but it should have waited for an order.</source>
        <translation>%1 返回了 %2，但它本应等待订单。</translation>
    </message>
    <message>
        <source>%1 returned %2, but it should have returned %3.</source>
        <translation>%1 返回了 %2，但它本应返回 %3。</translation>
    </message>
    <message>
        <source>%1 raised %2, although there was room.</source>
        <translation>明明还有空位，%1 却抛出了 %2。</translation>
    </message>
    <message>
        <source>%1 was called with %2, but it needs %3.</source>
        <translation>调用 %1 时传入了 %2，但它需要的是 %3。</translation>
    </message>
    <message>
        <source>Each call of work_one must wait for one order, and call process once.</source>
        <translation>每次调用 work_one 都必须等待一个订单，并调用一次 process。</translation>
    </message>
    <message>
        <source>%1 processes order %2, which another thread has selected.</source>
        <translation>%1 在处理订单 %2，但这个订单是另一个线程用 select 取得的。</translation>
    </message>
    <message>
        <source>%1 has left join() before the shutdown. A thread goes back to the rank after each event.</source>
        <translation>%1 在线程池关闭之前就离开了 join()。线程每处理完一个事件都要回到候客区。</translation>
    </message>
    <message>
        <source>The connection dropped during %1, but the ConnectionError did not reach the caller.</source>
        <translation>执行 %1 时连接断开了，但 ConnectionError 没有传给调用方。</translation>
    </message>
    <message>
        <source>Too few threads block on the server: %1, where there should be %2.</source>
        <translation>阻塞在服务器上的线程太少：只有 %1 个，应为 %2 个。</translation>
    </message>
    <message>
        <source>%1 has sent no bill, although this message has had none.</source>
        <translation>这条消息还没有计费，%1 却没有发出账单。</translation>
    </message>
    <message>
        <source>Order %1 is lost: it is not in the queue, and no taxi has delivered it.</source>
        <translation>订单 %1 丢失了：它不在队列里，也没有出租车送达过它。</translation>
    </message>
    <message>
        <source>Order %1 is delivered twice.</source>
        <translation>订单 %1 被送达了两次。</translation>
    </message>
    <message>
        <source>%1 waits for ever in line %2, although order %3 is there.</source>
        <translation>订单 %3 明明已经到了，%1 却在第 %2 行永远等待。</translation>
    </message>
    <message>
        <source>%1 waits for ever in line %2, so %3 never returns.</source>
        <translation>%1 在第 %2 行永远等待，所以 %3 永远不会返回。</translation>
    </message>
    <message>
        <source>Line %1 waits before any thread has started, so nothing can ever wake it.</source>
        <translation>还没有任何线程启动，第 %1 行就开始等待，所以没有谁能唤醒它。</translation>
    </message>
    <message>
        <source>%1 gets on only because its wait in line %2 times out.</source>
        <translation>%1 能继续执行，只是因为第 %2 行的等待超时了。</translation>
    </message>
    <message>
        <source>%1 pauses in line %2 and asks again, over and over.</source>
        <translation>%1 在第 %2 行停一会儿再问一次，如此反复。</translation>
    </message>
    <message>
        <source>%1 waits by running round the loop at line %2 as fast as it can.</source>
        <translation>%1 的等待方式是在第 %2 行的循环里全速空转。</translation>
    </message>
    <message>
        <source>Two leaders: %1 calls select() while another thread is still in it.</source>
        <translation>出现了两个领导者：另一个线程还在 select() 里，%1 又调用了它。</translation>
    </message>
    <message>
        <source>%1 is processing, and although another thread is free, nobody is in select().</source>
        <translation>%1 正在处理事件；虽然另一个线程空闲，select() 里却没有线程。</translation>
    </message>
    <message>
        <source>The queue holds more orders than its capacity of %1.</source>
        <translation>队列里的订单数超过了容量 %1。</translation>
    </message>
    <message>
        <source>Too many threads block on the server: %1, where the limit is %2.</source>
        <translation>阻塞在服务器上的线程太多：有 %1 个，而上限是 %2 个。</translation>
    </message>
    <message>
        <source>The loop at line %1 never ends.</source>
        <translation>第 %1 行的循环永远不会结束。</translation>
    </message>
    <message>
        <source>The program does not come to an end. Does it have an endless loop?</source>
        <translation>程序一直不结束。其中是否有死循环？</translation>
    </message>
    <message>
        <source>%1 woke up, but another thread had got there first. The “if” in line %2 does not test again after the wait; a “while” does.</source>
        <translation>%1 醒来了，但另一个线程抢先了一步。第 %2 行的“if”在等待之后不会再次判断，而“while”会。</translation>
    </message>
    <message>
        <source>A wake-up is missing: nobody signals %1 after the change that this thread waits for. Signal after every such change.</source>
        <translation>缺少一次唤醒：线程所等待的变化发生后，没有谁通知 %1。每次发生这种变化都要发出通知。</translation>
    </message>
    <message>
        <source>The notify in line %1 woke the wrong thread, which went back to sleep. Wake all of them, or give each kind of waiter its own condition.</source>
        <translation>第 %1 行的 notify 唤醒了不该唤醒的线程，它又睡着了。请唤醒全部线程，或者给每类等待者各设一个条件变量。</translation>
    </message>
    <message>
        <source>It holds %1 already, and so waits for itself.</source>
        <translation>它已经持有 %1，所以是在等待自己。</translation>
    </message>
    <message>
        <source>A deadlock from the order of waiting: %1 holds %2 while it waits in line %3, and %4 needs that lock in line %5.</source>
        <translation>等待顺序不当造成了死锁：%1 在第 %3 行等待时仍持有 %2，而 %4 在第 %5 行需要这把锁。</translation>
    </message>
    <message>
        <source>%1 acquired %2 in line %3, and returned without releasing it.</source>
        <translation>%1 在第 %3 行获取了 %2，没有释放就返回了。</translation>
    </message>
    <message>
        <source>Check, then act: %1 looked in line %2, but %3 ran before it could act. Looking and acting must be one step.</source>
        <translation>先检查、后操作：%1 在第 %2 行做了检查，还没来得及操作，%3 就运行了。检查和操作必须一步完成。</translation>
    </message>
    <message>
        <source>That is polling. A waiting thread should sleep until it is woken.</source>
        <translation>这就是轮询。等待中的线程应当休眠，直到被唤醒。</translation>
    </message>
    <message>
        <source>A permit has leaked: %1 acquired one of %2 in line %3, and it was never released.</source>
        <translation>有一个许可泄漏了：%1 在第 %3 行从 %2 获取了许可，之后再也没有释放。</translation>
    </message>
    <message>
        <source>The leader must promote a follower before it processes, and hold no lock meanwhile.</source>
        <translation>领导者必须先提升一个追随者再处理事件，处理期间不能持有任何锁。</translation>
    </message>
    <message>
        <source>It was acknowledged too early: when the worker died, the server had it no more. It must stay in a list until process has returned.</source>
        <translation>确认得太早了：工作线程崩溃时，服务器上已经没有这个订单。在 process 返回之前，它必须留在某个列表里。</translation>
    </message>
    <message>
        <source>It is still in another list on the server, but recover() has not brought it back.</source>
        <translation>它还在服务器上的另一个列表里，但 recover() 没有把它取回来。</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产者</translation>
    </message>
    <message>
        <source>Producer %1</source>
        <translation>生产者 %1</translation>
    </message>
    <message>
        <source>So line %1 fails: %2</source>
        <translation>因此第 %1 行出错：%2</translation>
    </message>
    <message numerus="yes">
        <source>No fault in %Ln schedule(s).</source>
        <translation>
            <numerusform>在 %Ln 种调度顺序中未发现错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Those are all that differ, with up to two forced switches.</source>
        <translation>强制切换不超过两次的不同顺序都已试过。</translation>
    </message>
    <message>
        <source>The program has more schedules than Check can try.</source>
        <translation>这个程序的调度顺序太多，检查无法全部尝试。</translation>
    </message>
    <message>
        <source>The worker died at every line.</source>
        <translation>在每一行都试过让工作线程崩溃。</translation>
    </message>
    <message>
        <source>The connection dropped at every command.</source>
        <translation>在每条命令处都试过断开连接。</translation>
    </message>
    <message>
        <source>Your code has delivered %1 of %2 orders.</source>
        <translation>您的代码送达了 %2 个订单中的 %1 个。</translation>
    </message>
    <message>
        <source>Refused as the queue was full: %1.</source>
        <translation>因队列已满而拒绝：%1 个。</translation>
    </message>
    <message>
        <source>Delivered twice: %1.</source>
        <translation>重复送达：%1 个。</translation>
    </message>
    <message>
        <source>Check can show you why.</source>
        <translation>“检查”可以告诉您原因。</translation>
    </message>
    <message>
        <source>It ran on the stand-in, since Redis or Python&apos;s redis package is not installed.</source>
        <translation>由于没有安装 Redis 或 Python 的 redis 包，代码是在 Redis 替身上运行的。</translation>
    </message>
    <message>
        <source>The scenario of step %1 needs 1 to %2 workers and 1 to %3 orders, for the student&apos;s code to serve.</source>
        <translation>步骤 %1 的场景需要 1 到 %2 个工作线程和 1 到 %3 个订单，供学生的代码处理。</translation>
    </message>
    <message>
        <source>There is a no-break space here, which text copied from a document or web page often has. Type the spaces of this line again.</source>
        <translation>这里有一个不换行空格，从文档或网页复制的文字里常有这种空格。请重新输入这一行的空格。</translation>
    </message>
    <message>
        <source>There is a full-width space here. Switch your input method to English and type an ordinary space.</source>
        <translation>这里有一个全角空格。请把输入法切换到英文，再输入半角空格。</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1). Delete the line and type it again.</source>
        <translation>这里有一个不可见字符（%1）。请删除这一行并重新输入。</translation>
    </message>
    <message>
        <source>The character %1 may only stand in a string or a comment.</source>
        <translation>字符 %1 只能出现在字符串或注释中。</translation>
    </message>
    <message>
        <source>%1 is a typographic quote, which Python cannot read. Type the straight quote %2 at both ends of the text.</source>
        <translation>%1 是中文引号（弯引号），Python 无法识别。请在文字两端都输入英文直引号 %2。</translation>
    </message>
    <message>
        <source>%1 is a full-width character, which Python cannot read. Switch your input method to English and type %2 instead.</source>
        <translation>“%1”是全角字符，Python 无法识别。请把输入法切换到英文，改为输入半角的“%2”。</translation>
    </message>
    <message>
        <source>Python cannot read the character %1. Type %2 instead.</source>
        <translation>Python 无法识别字符“%1”。请改为输入“%2”。</translation>
    </message>
    <message>
        <source>The indentation mixes tabs and spaces. Delete it and indent again, with four spaces for each level.</source>
        <translation>缩进中混用了制表符和空格。请删掉后重新缩进，每级四个空格。</translation>
    </message>
    <message>
        <source>After a line that ends with a colon, an indented line must follow. Indent it by four more spaces, or write pass if there is nothing to do yet.</source>
        <translation>以冒号结尾的行后面必须跟一行缩进的代码。请再缩进四个空格；如果暂时无事可做，就写 pass。</translation>
    </message>
    <message>
        <source>This line is indented too far. Line it up with the line before it.</source>
        <translation>这一行缩进过多。请与上一行对齐。</translation>
    </message>
    <message>
        <source>A try block needs an except or a finally after it, indented as far as the try.</source>
        <translation>try 代码块后面需要有 except 或 finally，缩进与 try 相同。</translation>
    </message>
    <message>
        <source>This line&apos;s indentation matches no block above it. Line it up with the lines that it belongs to.</source>
        <translation>这一行的缩进与上面任何代码块都不一致。请与它所属的那些行对齐。</translation>
    </message>
    <message>
        <source>The bracket %1 has no opening bracket of its kind. Check the pairs of brackets.</source>
        <translation>括号 %1 没有与之配对的左括号。请检查括号是否成对。</translation>
    </message>
    <message>
        <source>The bracket %1 is never closed. Add the missing %2.</source>
        <translation>括号 %1 没有闭合。请补上缺少的 %2。</translation>
    </message>
    <message>
        <source>In Python, an else with a condition is written elif.</source>
        <translation>在 Python 中，带条件的 else 要写成 elif。</translation>
    </message>
    <message>
        <source>A single = stores a value. To compare two values, write ==.</source>
        <translation>单个 = 表示赋值。要比较两个值，请写 ==。</translation>
    </message>
    <message>
        <source>A colon is missing. A line that begins with %1 must end with one.</source>
        <translation>缺少冒号。以 %1 开头的行必须以冒号结尾。</translation>
    </message>
    <message>
        <source>A string is not closed. End it with the same quotes that it begins with.</source>
        <translation>字符串没有结束。请用与开头相同的引号结束它。</translation>
    </message>
    <message>
        <source>A method&apos;s first parameter must be self, as in def %1(self, …).</source>
        <translation>方法的第一个参数必须是 self，例如 def %1(self, …)。</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Did you mean %2?</source>
        <translation>Python 不认识名称 %1。是不是想写 %2？</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Add this line at the top: %2</source>
        <translation>Python 不认识名称 %1。请在开头加上这一行：%2</translation>
    </message>
    <message>
        <source>Python does not know the name %1. Check its spelling, and that it gets a value before this line runs.</source>
        <translation>Python 不认识名称 %1。请检查拼写，并确认它在这一行执行之前已经赋值。</translation>
    </message>
    <message>
        <source>Python never calls %1. Name it __init__, with two underscores on each side.</source>
        <translation>Python 不会调用 %1。请把它命名为 __init__，两边各有两个下划线。</translation>
    </message>
    <message>
        <source>with needs a lock, and this is not one. Make it once in __init__, with brackets, as in self.lock = threading.Lock(), and write with self.lock:</source>
        <translation>with 需要一把锁，而这里不是锁。请在 __init__ 中创建一次，记得带括号，例如 self.lock = threading.Lock()，然后写 with self.lock:</translation>
    </message>
    <message>
        <source>A value here is None, so nothing can be taken from it. A function without return gives None, and so does a Redis pop that finds nothing.</source>
        <translation>这里有个值是 None，无法从中取出任何东西。没有 return 的函数会返回 None，Redis 的 pop 取不到内容时也是如此。</translation>
    </message>
    <message>
        <source>A function or class is used here without being called. Is () missing after its name, here or where you stored it?</source>
        <translation>这里用到了一个函数或类，却没有调用它。在这里或给它赋值的地方，名称后面是不是少了 ()？</translation>
    </message>
    <message>
        <source>A list has no popleft(). Use pop(0), or make it a collections.deque.</source>
        <translation>列表没有 popleft()。请用 pop(0)，或改用 collections.deque。</translation>
    </message>
    <message>
        <source>A deque&apos;s pop() takes no position. Use popleft() for its first item.</source>
        <translation>deque 的 pop() 不接受位置参数。要取第一个元素，请用 popleft()。</translation>
    </message>
    <message>
        <source>%1 has nothing named %2. Check the spelling, capital letters too.</source>
        <translation>%1 中没有名为 %2 的成员。请检查拼写，包括大小写。</translation>
    </message>
    <message>
        <source>This %1 has no %2. Check the spelling, and that the class defines it or __init__ sets self.%2.</source>
        <translation>这个 %1 对象没有 %2。请检查拼写，并确认类中定义了它，或 __init__ 设置了 self.%2。</translation>
    </message>
    <message>
        <source>%1() works only while the thread holds the condition&apos;s lock. Call it inside a with block on that condition.</source>
        <translation>只有线程持有条件变量的锁时才能调用 %1()。请在该条件变量的 with 代码块内调用。</translation>
    </message>
    <message>
        <source>A lock is released that is not held. Each release() needs an acquire() before it, and a with block does both by itself.</source>
        <translation>释放了一把并未持有的锁。每次 release() 之前都要有 acquire()，而 with 代码块会自动完成这两步。</translation>
    </message>
    <message>
        <source>The semaphore is released more often than it was acquired. Give back each permit exactly once.</source>
        <translation>信号量释放的次数多于获取的次数。每个许可只能归还一次。</translation>
    </message>
    <message>
        <source>The program has started too many threads. Does it start them in an endless loop?</source>
        <translation>程序启动的线程太多了。是不是在死循环里启动线程？</translation>
    </message>
    <message>
        <source>Python finds no module named %1. Check the spelling, capital letters too.</source>
        <translation>Python 找不到名为 %1 的模块。请检查拼写，包括大小写。</translation>
    </message>
    <message>
        <source>The local variable %1 has no value yet. Give it one on every path to this line, or write self.%1 if the object should keep it.</source>
        <translation>局部变量 %1 还没有值。请确保通向这一行的每条路径都给它赋值；如果要由对象保存它，请写 self.%1。</translation>
    </message>
    <message>
        <source>The list or deque is empty, so there is nothing to pop. Make sure that it holds something at the very moment when you take from it.</source>
        <translation>列表或 deque 是空的，没有元素可取。请确保在取元素的那一刻它里面有内容。</translation>
    </message>
    <message>
        <source>There is no item at this position. Positions start at 0, and an empty list has none.</source>
        <translation>这个位置上没有元素。位置从 0 开始，空列表没有任何位置。</translation>
    </message>
    <message>
        <source>The key %1 is not in the dictionary or set. Test for it with in first.</source>
        <translation>字典或集合中没有键 %1。请先用 in 判断。</translation>
    </message>
    <message>
        <source>A function calls itself again and again, without end. Did you mean to call another one of the same name?</source>
        <translation>某个函数在无休止地调用自己。是不是想调用另一个同名函数？</translation>
    </message>
    <message>
        <source>The program wants more memory than it may have. Is something huge, or growing without end?</source>
        <translation>程序需要的内存超出了限制。是不是有什么东西太大，或者在无限增长？</translation>
    </message>
    <message>
        <source>exit() ends the whole program here. To leave only a function, use return.</source>
        <translation>exit() 会在这里结束整个程序。如果只想退出函数，请用 return。</translation>
    </message>
    <message>
        <source>This part is not written yet. Put your own code in place of raise NotImplementedError.</source>
        <translation>这部分还没有写。请用自己的代码替换 raise NotImplementedError。</translation>
    </message>
    <message>
        <source>A number is divided by zero. Test the divisor first.</source>
        <translation>除数为零。做除法之前请先检查除数。</translation>
    </message>
    <message>
        <source>Python %1 or newer was not found. Get it from python.org, or on Debian with: sudo apt install python3</source>
        <translation>未找到 Python %1 或更新的版本。可以从 python.org 下载，或在 Debian 上运行：sudo apt install python3</translation>
    </message>
    <message>
        <source>QUEUELAB_PYTHON names %1, which does not start as a Python.</source>
        <translation>QUEUELAB_PYTHON 指定的是 %1，但它无法作为 Python 启动。</translation>
    </message>
    <message>
        <source>Python %1 (%2) is too old. Get %3 or newer from python.org.</source>
        <translation>Python %1（%2）版本太旧。请从 python.org 下载 %3 或更新的版本。</translation>
    </message>
    <message>
        <source>Python %1 lacks the redis package. Install it with %2, or on Debian with %3.</source>
        <translation>Python %1 缺少 redis 包。请用 %2 安装；在 Debian 上可用 %3。</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>the call returns</source>
        <translation>调用返回</translation>
    </message>
    <message>
        <source>the call returns %1</source>
        <translation>调用返回 %1</translation>
    </message>
    <message>
        <source>raises %1</source>
        <translation>抛出 %1</translation>
    </message>
    <message>
        <source>the connection drops</source>
        <translation>连接断开</translation>
    </message>
    <message>
        <source>acquires %1</source>
        <translation>获取 %1</translation>
    </message>
    <message>
        <source>releases %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>releases the lock</source>
        <translation>释放锁</translation>
    </message>
    <message>
        <source>wakes up, and has the lock again</source>
        <translation>醒来并重新持有锁</translation>
    </message>
    <message>
        <source>its wait times out</source>
        <translation>等待超时</translation>
    </message>
    <message>
        <source>notifies %1, where nobody sleeps</source>
        <translation>通知 %1，但那里没有线程在休眠</translation>
    </message>
    <message>
        <source>notifies %1 (woken: %2)</source>
        <translation>通知 %1（唤醒：%2）</translation>
    </message>
    <message>
        <source>sets %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation>清除 %1</translation>
    </message>
    <message>
        <source>%1 answers %2</source>
        <translation>%1 返回 %2</translation>
    </message>
    <message>
        <source>free permits: %1</source>
        <translation>空闲许可：%1</translation>
    </message>
    <message>
        <source>is set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>is not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>lock is free</source>
        <translation>锁空闲</translation>
    </message>
    <message>
        <source>%1 holds the lock</source>
        <translation>%1 持有锁</translation>
    </message>
    <message>
        <source>nobody asleep</source>
        <translation>没有线程休眠</translation>
    </message>
    <message>
        <source>asleep: %1</source>
        <translation>休眠中：%1</translation>
    </message>
    <message>
        <source>waiting: %1</source>
        <translation>等待中：%1</translation>
    </message>
    <message>
        <source>The worker&apos;s process dies. No finally runs, and only the server remembers anything.</source>
        <translation>工作线程所在的进程崩溃了。finally 不会执行，只有服务器上的数据还在。</translation>
    </message>
    <message>
        <source>%1 runs line %2.</source>
        <translation>%1 执行第 %2 行。</translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation>%1 运行。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>has not begun</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>next: line %1</source>
        <translation>下一步：第 %1 行</translation>
    </message>
    <message>
        <source>can go on</source>
        <translation>可以继续</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>sleeps on %1</source>
        <translation>在 %1 上休眠</translation>
    </message>
    <message>
        <source>blocks on the server</source>
        <translation>阻塞在服务器上</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>is on a long trip</source>
        <translation>正在跑长途</translation>
    </message>
    <message>
        <source>waits until all is quiet</source>
        <translation>等其他线程停下</translation>
    </message>
    <message>
        <source>has ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>The program prints too much. The rest is left out.</source>
        <translation>程序输出太多，其余内容已省略。</translation>
    </message>
    <message>
        <source>These taxis wait for your code. Write it, and press Check.</source>
        <translation>出租车在等您的代码。写好后请按“检查”。</translation>
    </message>
    <message>
        <source>Here your code drives the taxis. Change it, and press Check or Run.</source>
        <translation>这里由您的代码驱动出租车。请修改代码，再按“检查”或“运行”。</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Send a command from the console below.</source>
        <translation>请在下方的控制台发送一条命令。</translation>
    </message>
    <message>
        <source>Replies to client %1</source>
        <translation>给客户端 %1 的回复</translation>
    </message>
    <message>
        <source>Command of client %1</source>
        <translation>客户端 %1 的命令</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>客户端 %1</translation>
    </message>
    <message>
        <source>That is a different list. The queue is %1.</source>
        <translation>这是另一个列表。队列的名字是 %1。</translation>
    </message>
    <message>
        <source>Lines not shown: %1</source>
        <translation>未显示的行数：%1</translation>
    </message>
    <message>
        <source>Stopped. The client has taken nothing.</source>
        <translation>已停止。客户端没有取走任何内容。</translation>
    </message>
    <message>
        <source>The command was carried out, but its reply is over %1 MB and is not shown.</source>
        <translation>命令已执行，但回复超过 %1 MB，不予显示。</translation>
    </message>
    <message>
        <source>Blocked, waiting…</source>
        <translation>已阻塞，等待中…</translation>
    </message>
    <message>
        <source>Waiting for the server…</source>
        <translation>正在等待服务器…</translation>
    </message>
    <message>
        <source>Type a command, then Enter</source>
        <translation>输入命令，然后按回车键</translation>
    </message>
    <message>
        <source>The queue is the list %1. Click a command above to fill it in.</source>
        <translation>队列就是列表 %1。点击上方的命令即可填入。</translation>
    </message>
    <message>
        <source>adds an order at the back</source>
        <translation>把订单加到队尾</translation>
    </message>
    <message>
        <source>adds an order, if there is room</source>
        <translation>有空位才加入订单</translation>
    </message>
    <message>
        <source>acknowledges a finished order</source>
        <translation>确认已完成的订单</translation>
    </message>
    <message>
        <source>ends the claim of an unfinished order</source>
        <translation>结束对未完成订单的认领</translation>
    </message>
    <message>
        <source>puts an order back in the list</source>
        <translation>把订单放回列表</translation>
    </message>
    <message>
        <source>asks for a permit</source>
        <translation>申请一个许可</translation>
    </message>
    <message>
        <source>releases a permit</source>
        <translation>释放一个许可</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始形式</translation>
    </message>
    <message>
        <source>Taxi %1 is a client that has blocked. It sleeps until an order comes.</source>
        <translation>出租车 %1 是一个已阻塞的客户端。它会一直休眠，直到有订单到来。</translation>
    </message>
    <message>
        <source>Taxi %1 waits no longer: that client has got its reply, or has given up.</source>
        <translation>出租车 %1 不再等待：这个客户端已收到回复，或者已放弃。</translation>
    </message>
    <message>
        <source>Enter sends the corrected line below.</source>
        <translation>按回车键可发送下面改正后的命令。</translation>
    </message>
    <message>
        <source>A command may have at most %1 characters.</source>
        <translation>一条命令最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>The line has a full-width or other special space (%1), where Redis needs a plain one.</source>
        <translation>这一行里有全角空格或其他特殊空格（%1），而 Redis 需要半角空格。</translation>
    </message>
    <message>
        <source>The line has the character %1 (%2), where Redis needs the plain %3.</source>
        <translation>这一行里有字符 %1（%2），而 Redis 需要半角的 %3。</translation>
    </message>
    <message>
        <source>A quote is not closed, or no space follows it. Write a text as %1.</source>
        <translation>引号没有闭合，或者引号后面缺少空格。文本应写成 %1。</translation>
    </message>
    <message>
        <source>Redis reads a timeout only with a decimal point: %1, not %2.</source>
        <translation>Redis 的超时时间只能用小数点：应为 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Others use this server too, so the console does not send %1 to it.</source>
        <translation>其他人也在使用这台服务器，所以控制台不会发送 %1。</translation>
    </message>
    <message>
        <source>On a shared server, the console uses only keys that start with %1, and %2 does not.</source>
        <translation>在共享服务器上，控制台只使用以 %1 开头的键，而 %2 不是。</translation>
    </message>
    <message>
        <source>QueueLab keeps its own records in %1. The console may only read them.</source>
        <translation>%1 中是 QueueLab 自己的记录，控制台只能读取。</translation>
    </message>
    <message>
        <source>The console has no command %1. It has: %2.</source>
        <translation>控制台没有 %1 这条命令。可用的命令：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The main program is over, but %n thread(s) of it did not end. Press Stop when you are done.</source>
        <translation>
            <numerusform>主程序已结束，但还有 %n 个线程没有结束。不再需要时请按“停止”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The program is waiting. It may do so until you press Stop.</source>
        <translation>程序正在等待。它可以一直等下去，直到按下“停止”。</translation>
    </message>
    <message>
        <source>The program is running…</source>
        <translation>程序正在运行……</translation>
    </message>
    <message>
        <source>The program has finished.</source>
        <translation>程序已结束。</translation>
    </message>
    <message>
        <source>The program has finished, and printed nothing. Use print() to see a value.</source>
        <translation>程序已结束，没有任何输出。要查看某个值，请用 print()。</translation>
    </message>
    <message>
        <source>The program ended itself with exit() in line %1.</source>
        <translation>程序在第 %1 行通过 exit() 自行结束。</translation>
    </message>
    <message>
        <source>You stopped the program.</source>
        <translation>程序已手动停止。</translation>
    </message>
    <message>
        <source>Python ended unexpectedly. It may have crashed or run out of memory.</source>
        <translation>Python 意外退出。可能是崩溃了，也可能是内存不足。</translation>
    </message>
    <message>
        <source>The program was stopped after computing for %1 without a pause. Does it have an endless loop?</source>
        <translation>程序连续计算 %1后被终止。是不是有死循环？</translation>
    </message>
    <message>
        <source>You can go on without it: read the code and work out what it prints.</source>
        <translation>没有它也能继续：请阅读代码，推算它的输出。</translation>
    </message>
    <message>
        <source>The code cannot run, because nothing can be written to %1. Is the disk full?</source>
        <translation>无法向 %1 写入，所以代码不能运行。是不是磁盘已满？</translation>
    </message>
    <message>
        <source>Save as .py</source>
        <translation>另存为 .py</translation>
    </message>
    <message>
        <source>The example is back as it was. %1 brings back your code.</source>
        <translation>示例已还原。按 %1 可以找回自己的代码。</translation>
    </message>
    <message>
        <source>waits here</source>
        <translation>在此等待</translation>
    </message>
    <message>
        <source>print needs brackets around what it prints: print(…).</source>
        <translation>print 要输出的内容必须放在括号里：print(…)。</translation>
    </message>
    <message>
        <source>+ cannot join a text and a number. Turn the number into text with str(…), or the text into a number with int(…).</source>
        <translation>+ 不能连接文字和数字。请用 str(…) 把数字转成文字，或用 int(…) 把文字转成数字。</translation>
    </message>
    <message>
        <source>No Redis server answers there. To reach the one of this step, write: %1</source>
        <translation>那里没有 Redis 服务器应答。要连接本步骤的服务器，请写：%1</translation>
    </message>
    <message>
        <source>The solution of step %1</source>
        <translation>第 %1 步的解答</translation>
    </message>
    <message>
        <source>Your code from step %1</source>
        <translation>您在第 %1 步写的代码</translation>
    </message>
    <message>
        <source>Drag a line, or choose it and press ↑ or ↓.</source>
        <translation>拖动某一行，或选中后按方向键 ↑ 或 ↓。</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>第 %1 行，共 %2 行</translation>
    </message>
    <message>
        <source>Shuffle again</source>
        <translation>重新打乱</translation>
    </message>
    <message>
        <source>The letters in order</source>
        <translation>按顺序填写字母</translation>
    </message>
    <message>
        <source>Move the lines first. They are not in a right order yet.</source>
        <translation>请先移动各行。现在的顺序还不对。</translation>
    </message>
    <message>
        <source>Line %1 comes too early</source>
        <translation>第 %1 行太靠前了</translation>
    </message>
    <message>
        <source>A client has taken orders out of the list.</source>
        <translation>有客户端从列表中移走了订单。</translation>
    </message>
    <message>
        <source>Look for a schedule that breaks your code</source>
        <translation>寻找会让您的代码出错的调度顺序</translation>
    </message>
    <message>
        <source>Let your code drive the taxis</source>
        <translation>让您的代码驱动出租车</translation>
    </message>
    <message>
        <source>The starting file is back. %1 brings back your code.</source>
        <translation>已还原为初始文件。按 %1 可找回您的代码。</translation>
    </message>
    <message>
        <source>What your code prints appears here.</source>
        <translation>您的代码输出的内容会显示在这里。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Check is trying one schedule after another.</source>
        <translation>正在逐一尝试各种调度顺序。</translation>
    </message>
    <message>
        <source>Your code is driving the taxis, on real threads.</source>
        <translation>您的代码正在真实的线程上驱动出租车。</translation>
    </message>
    <message>
        <source>You are the scheduler. Under “Threads”, choose who takes the next step.</source>
        <translation>现在由您来调度。请在“线程”页选择由谁执行下一步。</translation>
    </message>
    <message>
        <source>This schedule breaks your program. Watch it, step by step.</source>
        <translation>这种调度顺序会让您的程序出错。请一步一步地观察。</translation>
    </message>
    <message>
        <source>This schedule ends without a fault.</source>
        <translation>这种调度顺序没有出错。</translation>
    </message>
    <message>
        <source>Crash the worker</source>
        <translation>让工作线程崩溃</translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>When Check finds a schedule that fails, its steps appear here.</source>
        <translation>检查发现出错的调度顺序后，各个步骤会显示在这里。</translation>
    </message>
    <message>
        <source>Press a thread to run it next.</source>
        <translation>点击一个线程，让它执行下一步。</translation>
    </message>
    <message>
        <source>Click a step to go back and schedule differently.</source>
        <translation>点击某一步，即可回到那里换一种调度。</translation>
    </message>
    <message>
        <source>Be the scheduler</source>
        <translation>亲自调度</translation>
    </message>
    <message>
        <source>Replay the fault</source>
        <translation>回放出错过程</translation>
    </message>
    <message>
        <source>In code, indent. After Escape, leave the editor</source>
        <translation>在代码中：缩进。先按 Esc 键则离开编辑器</translation>
    </message>
    <message>
        <source>Python cannot read this line. Look for a slip in it, or at the end of the line before. Python says: %1</source>
        <translation>Python 无法读懂这一行。请检查这一行或上一行的末尾是否写错。Python 的提示：%1</translation>
    </message>
    <message>
        <source>Python reports an error: %1</source>
        <translation>Python 报告了一个错误：%1</translation>
    </message>
    <message>
        <source>New orders a minute: %1. The workers can finish up to %2.</source>
        <translation>每分钟新订单：%1 个。工作线程最多能完成 %2 个。</translation>
    </message>
    <message>
        <source>Fill in the table, and the stage will play it.</source>
        <translation>填好表格后，舞台就会演示它。</translation>
    </message>
    <message>
        <source>Press Play, or step through the rows.</source>
        <translation>请按“播放”，或逐行查看。</translation>
    </message>
    <message>
        <source>The list is empty. Each taxi is the client that pops in the row with its number.</source>
        <translation>列表为空。每辆出租车是一个来取订单的客户端，车号就是它的行号。</translation>
    </message>
    <message>
        <source>RPUSH adds order %1 at the right end of the list.</source>
        <translation>RPUSH 把订单 %1 加到列表右端。</translation>
    </message>
    <message>
        <source>RPUSH wakes client %1, which has waited longest. It gets order %2, and the list stays empty.</source>
        <translation>RPUSH 唤醒等得最久的客户端 %1。它得到订单 %2，列表仍然为空。</translation>
    </message>
    <message>
        <source>Client %1 sends LPOP and takes order %2 from the left end.</source>
        <translation>客户端 %1 发送 LPOP，从左端取出订单 %2。</translation>
    </message>
    <message>
        <source>Client %1 sends BLPOP. Order %2 is there, so it need not wait.</source>
        <translation>客户端 %1 发送 BLPOP。列表里有订单 %2，所以不用等。</translation>
    </message>
    <message>
        <source>Client %1 sends LPOP. The list is empty, so it gets nothing, and does not wait.</source>
        <translation>客户端 %1 发送 LPOP。列表为空，它什么也没得到，也不等待。</translation>
    </message>
    <message>
        <source>Client %1 sends BLPOP. The list is empty, so it blocks.</source>
        <translation>客户端 %1 发送 BLPOP。列表为空，所以它阻塞。</translation>
    </message>
    <message>
        <source>LLEN answers %1, and changes nothing.</source>
        <translation>LLEN 返回 %1，不改变任何东西。</translation>
    </message>
    <message>
        <source>Every permit is free. Each taxi is a thread.</source>
        <translation>所有许可都空闲。每辆出租车是一个线程。</translation>
    </message>
    <message>
        <source>Thread %1 acquires a permit and sets to work.</source>
        <translation>线程 %1 获取一个许可，开始工作。</translation>
    </message>
    <message>
        <source>Thread %1 finds no free permit, so it waits.</source>
        <translation>线程 %1 没有拿到空闲许可，只好等待。</translation>
    </message>
    <message>
        <source>Thread %1 releases its permit. Nobody is waiting, so the permit is free again.</source>
        <translation>线程 %1 释放许可。没有线程在等，所以许可又空闲了。</translation>
    </message>
    <message>
        <source>Thread %1 releases its permit. Thread %2 was waiting, and gets it at once.</source>
        <translation>线程 %1 释放许可。正在等待的线程 %2 立刻得到了它。</translation>
    </message>
    <message>
        <source>No permit is taken, so this release changes nothing.</source>
        <translation>没有许可被占用，所以这次 release 不改变任何东西。</translation>
    </message>
    <message>
        <source>All taxis wait at the rank.</source>
        <translation>所有出租车都在候客区等待。</translation>
    </message>
    <message>
        <source>Taxi %1 promotes taxi %2 to leader, and drives off to process.</source>
        <translation>出租车 %1 把出租车 %2 提升为领导者，然后出发去处理。</translation>
    </message>
    <message>
        <source>Taxi %1 drives off to process. It has no follower to promote, so nobody leads.</source>
        <translation>出租车 %1 出发去处理。没有追随者可以提升，所以没有领导者。</translation>
    </message>
    <message>
        <source>Taxi %1 is back and finds no leader, so it leads.</source>
        <translation>出租车 %1 返回时没有领导者，所以它成为领导者。</translation>
    </message>
    <message>
        <source>Taxi %1 is back. Taxi %2 leads already, so it follows.</source>
        <translation>出租车 %1 返回。出租车 %2 已是领导者，所以它成为追随者。</translation>
    </message>
    <message>
        <source>Here the stage plays the table, row by row.</source>
        <translation>这里的舞台会逐行演示表格。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) to try afresh</source>
        <translation>
            <numerusform>%Ln 道题待重做</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson complete</source>
        <translation>本课已完成</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>本课结束</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>本课要点</translation>
    </message>
    <message>
        <source>End of the review</source>
        <translation>复习结束</translation>
    </message>
    <message>
        <source>Exercises mastered: %1 of %2</source>
        <translation>已掌握 %1 道题，共 %2 道</translation>
    </message>
    <message numerus="yes">
        <source>%Ln exercise(s) still open</source>
        <translation>
            <numerusform>还有 %Ln 道题未完成</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to: %1</source>
        <translation>前往：%1</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>接下来</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Every order needs an invoice. Threads write them, and wait their turn like taxis at a rank.</source>
        <translation>每个订单都要开发票。开发票的是线程，它们像出租车一样排队等活。</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>更多视图</translation>
    </message>
    <message>
        <source>Space bar</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Enter key</source>
        <translation>回车键</translation>
    </message>
    <message>
        <source>Tab key</source>
        <translation>Tab 键</translation>
    </message>
    <message>
        <source>Esc key</source>
        <translation>Esc 键</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Gate %1</source>
        <translation>出口 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln 个在等待</numerusform>
        </translation>
    </message>
    <message>
        <source>A fare takes %1</source>
        <translation>每趟用时 %1</translation>
    </message>
    <message>
        <source>Hand-overs: %1</source>
        <translation>转交：%1 次</translation>
    </message>
    <message numerus="yes">
        <source>%Ln fare(s)</source>
        <translation>
            <numerusform>%Ln 趟</numerusform>
        </translation>
    </message>
    <message>
        <source>New passengers a minute: %1. The taxis can drive up to %2.</source>
        <translation>每分钟新到乘客：%1 位。出租车最多可运送 %2 位。</translation>
    </message>
    <message>
        <source>The run is over. Fares: %1. Longest wait: %2.</source>
        <translation>模拟结束。载客 %1 趟。最长等待：%2。</translation>
    </message>
    <message>
        <source>Taxi %1 hands the lead to taxi %2 and takes passenger %3.</source>
        <translation>出租车 %1 把领导权交给出租车 %2，并接走乘客 %3。</translation>
    </message>
    <message>
        <source>Taxi %1 takes passenger %2. No follower is free, so nobody leads.</source>
        <translation>出租车 %1 接走乘客 %2。没有空闲的追随者，因此暂时没有领导者。</translation>
    </message>
    <message>
        <source>Taxi %1 is the first back from its fare, so it leads.</source>
        <translation>出租车 %1 最先送客返回，因此成为领导者。</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>左端：%1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>右端：%1</translation>
    </message>
    <message>
        <source>Hand-over queue</source>
        <translation>转交队列</translation>
    </message>
    <message>
        <source>Event handlers</source>
        <translation>事件处理器</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>航班</translation>
    </message>
    <message>
        <source>Passengers</source>
        <translation>乘客</translation>
    </message>
    <message>
        <source>City</source>
        <translation>市区</translation>
    </message>
    <message>
        <source>Passenger %1 comes through gate %2.</source>
        <translation>乘客 %1 从出口 %2 走出。</translation>
    </message>
    <message>
        <source>Taxi %1 takes passenger %2.</source>
        <translation>出租车 %1 接走乘客 %2。</translation>
    </message>
    <message>
        <source>Taxi %1 is back from driving passenger %2.</source>
        <translation>出租车 %1 送完乘客 %2，已经返回。</translation>
    </message>
    <message>
        <source>No more passengers come.</source>
        <translation>不再有乘客到达。</translation>
    </message>
    <message>
        <source>Passengers now come at %1 a minute.</source>
        <translation>现在每分钟到达 %1 位乘客。</translation>
    </message>
    <message>
        <source>the taxi rank</source>
        <translation>出租车候客区</translation>
    </message>
    <message>
        <source>all the gates</source>
        <translation>所有出口</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>句柄</translation>
    </message>
    <message>
        <source>one gate</source>
        <translation>一个出口</translation>
    </message>
    <message>
        <source>Event handler</source>
        <translation>事件处理器</translation>
    </message>
    <message>
        <source>a gate&apos;s routine</source>
        <translation>某个出口的接待流程</translation>
    </message>
    <message>
        <source>waits on</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>watches</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>has its</source>
        <translation>各有一个</translation>
    </message>
    <message>
        <source>%1 has returned without storing its order, and has neither waited nor raised an exception.</source>
        <translation>%1 没有存入订单就返回了，既没有等待，也没有抛出异常。</translation>
    </message>
    <message>
        <source>A taxi was handed %1, which is not an order.</source>
        <translation>出租车拿到的是 %1，这不是订单。</translation>
    </message>
    <message>
        <source>%1 has an event, but waits in line %2 while another thread processes. Hold no lock during process().</source>
        <translation>%1 已经拿到事件，却在第 %2 行等另一个线程处理完。调用 process() 期间不要持有锁。</translation>
    </message>
    <message>
        <source>It was finished, but stayed in a list on the server, so recover() brought it back. Remove it, as in %1.</source>
        <translation>它已经完成，却还留在服务器的列表里，所以 recover() 又把它取了回来。请把它删除，例如用 %1。</translation>
    </message>
    <message>
        <source>It went to sleep although it could have gone on. Wait only in a “while” that tests whether you must.</source>
        <translation>它本可以继续执行，却进入了休眠。请用“while”判断是否需要等待，并且只在这个循环里等待。</translation>
    </message>
    <message>
        <source>Line %1 makes a new lock in every call, which keeps nobody out. Make one in __init__, for all threads.</source>
        <translation>第 %1 行每次调用都新建一把锁，挡不住任何线程。请在 __init__ 里建一把，供所有线程共用。</translation>
    </message>
    <message>
        <source>The connection dropped, and the exception skipped the release.</source>
        <translation>连接断开了，异常跳过了释放操作。</translation>
    </message>
    <message>
        <source>Line %1 still has its “...”, which does nothing.</source>
        <translation>第 %1 行还留着“...”，它什么也不做。</translation>
    </message>
    <message>
        <source>No fault in any of the cases that Check tries.</source>
        <translation>检查尝试的各种情况中都未发现错误。</translation>
    </message>
    <message>
        <source>This is a string already, so leave out decode().</source>
        <translation>这已经是字符串了，请去掉 decode()。</translation>
    </message>
    <message>
        <source>In Python, the commands of Redis are written in lower case.</source>
        <translation>在 Python 里，Redis 命令要用小写。</translation>
    </message>
    <message>
        <source>Test this cure</source>
        <translation>测试这个办法</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <translation>目标达成</translation>
    </message>
    <message>
        <source>Which change cures the program?</source>
        <translation>哪项改动能修复这个程序？</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Moves left: %1</source>
        <translation>剩余步数：%1</translation>
    </message>
    <message>
        <source>The move that you undo stays spent.</source>
        <translation>撤销的那一步仍然计入步数。</translation>
    </message>
    <message>
        <source>Your moves again, as far as the cure allows them.</source>
        <translation>回放您的步骤，修复后走不通的会被跳过。</translation>
    </message>
    <message>
        <source>With your cure in place, the search has found these moves.</source>
        <translation>采用您的修复办法后，搜索找到了下面这些步骤。</translation>
    </message>
    <message>
        <source>From here, no order of moves leads to the goal.</source>
        <translation>从这一步起，怎么调度都无法达到目标。</translation>
    </message>
    <message>
        <source>Moves still needed from here: %1. That is more than you have left.</source>
        <translation>从这里还需要 %1 步，剩余步数不够了。</translation>
    </message>
    <message>
        <source>This try can no longer be won</source>
        <translation>这一次已经无法成功</translation>
    </message>
    <message>
        <source>Undo, or restart.</source>
        <translation>请撤销或重新开始。</translation>
    </message>
    <message>
        <source>Plan your moves, then restart.</source>
        <translation>请先想好步骤，再重新开始。</translation>
    </message>
    <message>
        <source>The search has found a counterexample. Watch it on the stage.</source>
        <translation>搜索找到了一个反例，请看舞台。</translation>
    </message>
    <message>
        <source>Two taxis lead at once.</source>
        <translation>两辆车同时是领导者。</translation>
    </message>
    <message>
        <source>Two taxis have the same order.</source>
        <translation>两辆车拿着同一个订单。</translation>
    </message>
    <message>
        <source>An order waits and a taxi sleeps, but nobody watches.</source>
        <translation>有订单在等，有车在睡，却没人盯着。</translation>
    </message>
    <message>
        <source>A taxi sleeps, and there is no leader to wake it.</source>
        <translation>有车在休眠，却没有领导者来唤醒它。</translation>
    </message>
    <message>
        <source>The order is nowhere now.</source>
        <translation>订单哪里都找不到了。</translation>
    </message>
    <message>
        <source>The guest has two bills.</source>
        <translation>顾客收到了两张账单。</translation>
    </message>
    <message>
        <source>The queue is empty, so that raises an error.</source>
        <translation>队列是空的，所以这一行会报错。</translation>
    </message>
    <message>
        <source>There is work to do, and no thread can ever move again.</source>
        <translation>还有工作要做，却再也没有线程能继续执行。</translation>
    </message>
    <message>
        <source>An order arrives.</source>
        <translation>来了一个订单。</translation>
    </message>
    <message>
        <source>%1 gets an error in “%2”.</source>
        <translation>%1 在执行“%2”时出错。</translation>
    </message>
    <message>
        <source>%1 runs “%2”.</source>
        <translation>%1 执行“%2”。</translation>
    </message>
    <message>
        <source>has sent all its orders</source>
        <translation>已发完所有订单</translation>
    </message>
    <message>
        <source>An error in taxi %1</source>
        <translation>让出租车 %1 出错</translation>
    </message>
    <message>
        <source>nobody holds it</source>
        <translation>无人持有</translation>
    </message>
    <message>
        <source>has to wait</source>
        <translation>必须等待</translation>
    </message>
    <message>
        <source>Each taxi, in a loop</source>
        <translation>每辆车循环执行</translation>
    </message>
    <message>
        <source>The producer, in a loop</source>
        <translation>生产者循环执行</translation>
    </message>
    <message>
        <source>This order comes to %1. Find its number in the app&apos;s own records, and enter it.</source>
        <translation>这个订单的金额是 %1。请在应用的记录中找到它的编号并输入。</translation>
    </message>
    <message>
        <source>%1 is not this order&apos;s number, so the wrong guest would pay. Compare the amounts.</source>
        <translation>%1 不是这个订单的编号，账会算到别的顾客头上。请核对金额。</translation>
    </message>
    <message>
        <source>No more trips begin</source>
        <translation>不再发车</translation>
    </message>
    <message>
        <source>time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Taxis</source>
        <translation>出租车</translation>
    </message>
    <message>
        <source>Fares</source>
        <translation>行程</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 in the backlog</source>
        <translation>堆积的%1</translation>
    </message>
    <message>
        <source>%1 a minute</source>
        <translation>每分钟%1数</translation>
    </message>
    <message>
        <source>The solution of the task %1 does not pass: %2</source>
        <translation>任务 %1 的参考答案没有通过：%2</translation>
    </message>
    <message>
        <source>The start of the task %1 passes already. Leave something out for the student to write.</source>
        <translation>任务 %1 的初始代码已经能通过。请留出一部分让学生来写。</translation>
    </message>
    <message>
        <source>Also run the code tasks: each solution must pass, and each start fail</source>
        <translation>同时运行编程任务：参考答案必须通过，初始代码必须不通过</translation>
    </message>
    <message>
        <source>Make one file of a lesson, for students</source>
        <translation>把课程打包成一个文件，发给学生</translation>
    </message>
    <message>
        <source>The lesson&apos;s folder</source>
        <translation>课程所在的文件夹</translation>
    </message>
    <message>
        <source>Its name must end in .qlesson.</source>
        <translation>文件名必须以 .qlesson 结尾。</translation>
    </message>
    <message>
        <source>Add this heading at the end, with the step&apos;s text under it.</source>
        <translation>请在末尾加上这个标题，并在下面写上该步骤的文字。</translation>
    </message>
    <message>
        <source>Add it as the first line.</source>
        <translation>请把它加在第一行。</translation>
    </message>
    <message>
        <source>Write it at this heading.</source>
        <translation>请写在这个标题处。</translation>
    </message>
    <message>
        <source>Add a line that starts with it, after the text under this heading.</source>
        <translation>请在这个标题下的正文之后，加上以它开头的一行。</translation>
    </message>
    <message>
        <source>Use small, whole numbers and no faults in [%1].</source>
        <translation>请在 [%1] 中使用较小的整数，并去掉故障。</translation>
    </message>
    <message>
        <source>take out %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>It works with this change in [%1]: %2</source>
        <translation>在 [%1] 中这样修改即可：%2</translation>
    </message>
    <message>
        <source>Lower the first, or raise the second.</source>
        <translation>请调低前者，或调高后者。</translation>
    </message>
    <message>
        <source>Correct the name, or take it out.</source>
        <translation>请改正这个名称，或把它删除。</translation>
    </message>
    <message>
        <source>A base must stand above the scenario that uses it. Move [scenario.%2] above [scenario.%1].</source>
        <translation>base 必须写在使用它的场景之前。请把 [scenario.%2] 移到 [scenario.%1] 上面。</translation>
    </message>
    <message>
        <source>Each step needs an id of its own. Give this one another than &quot;%1&quot;.</source>
        <translation>每个步骤都需要自己的 id。请给这一步换一个不同于 &quot;%1&quot; 的 id。</translation>
    </message>
    <message>
        <source>Nothing in lesson.toml uses the text %1. Correct its name, or take the text out.</source>
        <translation>lesson.toml 中没有用到文本 %1。请改正它的名称，或删除这段文本。</translation>
    </message>
    <message>
        <source>In the run of step %1, %2 is not what expect says. See that the step&apos;s texts still hold, then change or take out expect.%2.</source>
        <translation>在步骤 %1 的模拟中，%2 与 expect 不符。请确认该步骤的文字仍然成立，然后修改或删除 expect.%2。</translation>
    </message>
    <message>
        <source>The run of step %1 never comes to the event in pause_at. Choose another, or take out pause_at.</source>
        <translation>步骤 %1 的模拟不会出现 pause_at 中的事件。请换一个事件，或删除 pause_at。</translation>
    </message>
    <message>
        <source>The key of step %1 disagrees with its run.</source>
        <translation>步骤 %1 的答案与模拟结果不一致。</translation>
    </message>
    <message>
        <source>No new numbers of like difficulty were found for step %1.</source>
        <translation>没有为步骤 %1 找到难度相当的新数字。</translation>
    </message>
    <message>
        <source>Step %1 has no variant that differs from it. Give it more to vary, or take out vary.</source>
        <translation>步骤 %1 没有与之不同的变体。请提供更多可变的内容，或删除 vary。</translation>
    </message>
    <message>
        <source>The challenge of step %1 is solved from the start. Make its goal stricter, or its scenario harder.</source>
        <translation>步骤 %1 的挑战一开始就已达成。请收紧 goal，或加大场景的难度。</translation>
    </message>
    <message>
        <source>No number of workers meets the goal of step %1. Loosen the goal, or take out fewest_workers.</source>
        <translation>无论多少个工作线程都达不到步骤 %1 的目标。请放宽 goal，或删除 fewest_workers。</translation>
    </message>
    <message>
        <source>The lines of step %1 cannot be put in a wrong order. Add a line, or take out also.</source>
        <translation>步骤 %1 的各行怎么排都不会错。请增加一行，或删除 also。</translation>
    </message>
    <message>
        <source>The puzzle of step %1 cannot be won, or a wrong cure works. Raise moves, give it more workers and orders, or shorten wrong_cures.</source>
        <translation>步骤 %1 的谜题无法获胜，或者某个错误的修复办法其实有效。请调高 moves，增加工作线程和订单，或删减 wrong_cures。</translation>
    </message>
    <message>
        <source>Shorten @%1 to one line of at most %2 characters.</source>
        <translation>请把 @%1 缩短为一行，且不超过 %2 个字符。</translation>
    </message>
    <message>
        <source>The lesson has more than the limit of %1 files.</source>
        <translation>课程的文件数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a lesson or of a file in it. Use up to %2 letters, digits or hyphens.</source>
        <translation>“%1”不能用作课程或其中文件的名称。请使用不超过 %2 个字母、数字或连字符。</translation>
    </message>
    <message>
        <source>This is not a lesson from QueueLab.</source>
        <translation>这不是 QueueLab 的课程。</translation>
    </message>
    <message>
        <source>This part is written in a way that the window cannot change safely. Edit it in a text editor.</source>
        <translation>这一部分的写法使窗口无法安全地修改。请用文本编辑器修改。</translation>
    </message>
    <message>
        <source>List, show, store or delete classes</source>
        <translation>列出、显示、保存或删除班级</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>班级名称</translation>
    </message>
    <message>
        <source>Delete the class</source>
        <translation>删除班级</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>%1 和 %2 只能给出一个。</translation>
    </message>
    <message>
        <source>There is a class %1 already. Add --force to replace its names.</source>
        <translation>班级 %1 已存在。加上 --force 可替换其名单。</translation>
    </message>
    <message>
        <source>The class %1 is saved.</source>
        <translation>班级 %1 已保存。</translation>
    </message>
    <message>
        <source>A stored class</source>
        <translation>已保存的班级</translation>
    </message>
    <message>
        <source>A class list: CSV, or one name a line</source>
        <translation>班级名单：CSV，或每行一个姓名</translation>
    </message>
    <message>
        <source>Its columns that make up a name, such as 2,1</source>
        <translation>组成姓名的列，例如 2,1</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 只能与 %2 一起使用。</translation>
    </message>
    <message>
        <source>No class is stored yet.</source>
        <translation>尚未保存任何班级。</translation>
    </message>
    <message>
        <source>Columns with the name</source>
        <translation>姓名所在的列</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Paste the list here, drop its file, or type one name on each line.</source>
        <translation>在此粘贴名单、拖入文件，或每行输入一个姓名。</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>打开名单…</translation>
    </message>
    <message>
        <source>List</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Delete the class %1, with the record of its variants?</source>
        <translation>删除班级 %1 及其题号记录？</translation>
    </message>
    <message>
        <source>Only the names are kept, on this computer.</source>
        <translation>只保存姓名，且只保存在本机。</translation>
    </message>
    <message>
        <source>Tick the columns that hold the name.</source>
        <translation>请勾选姓名所在的列。</translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the class a name, by which you can choose it again.</source>
        <translation>请为班级命名，以便再次选择。</translation>
    </message>
    <message>
        <source>There is a class %1 already. Replace its names?</source>
        <translation>班级 %1 已存在。要替换其名单吗？</translation>
    </message>
    <message>
        <source>The class cannot be opened.</source>
        <translation>无法打开该班级。</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新建班级…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Add a list…</source>
        <translation>添加名单…</translation>
    </message>
    <message>
        <source>This is a workbook (.xlsx, .xls or .ods). Save it as “CSV UTF-8”, or copy its cells and paste them as the class list.</source>
        <translation>这是工作簿（.xlsx、.xls 或 .ods）。请另存为“CSV UTF-8”，或复制单元格后粘贴为班级名单。</translation>
    </message>
    <message>
        <source>This is not Unicode text but an old code page, which garbles names. Save it as “CSV UTF-8”, or copy its cells and paste them as the class list.</source>
        <translation>这不是 Unicode 文本，而是旧的代码页（如 GBK），姓名会变成乱码。请另存为“CSV UTF-8”，或复制单元格后粘贴为班级名单。</translation>
    </message>
    <message>
        <source>A quotation mark opens here and never closes. Remove it, or add the second one.</source>
        <translation>这里的引号没有闭合。请删除它，或补上另一个。</translation>
    </message>
    <message>
        <source>Orders at once</source>
        <translation>同时发送的订单</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln order(s)</source>
        <translation>
            <numerusform>发送 %Ln 个订单</numerusform>
        </translation>
    </message>
    <message>
        <source>A scenario file, or a lesson&apos;s file or folder</source>
        <translation>场景文件，或课程的文件或文件夹</translation>
    </message>
    <message>
        <source>This lesson is on the start page already, from the folder %1. Use the file instead? The folder stays as it is.</source>
        <translation>首页上已有这门课程，来自文件夹 %1。要改用这个文件吗？文件夹保持不变。</translation>
    </message>
    <message>
        <source>You have a newer copy of this lesson. Use this older one instead?</source>
        <translation>您已有这门课程的较新版本。要改用这个旧版本吗？</translation>
    </message>
    <message>
        <source>The lesson is saved, and stays on your start page.</source>
        <translation>课程已保存，会一直留在首页上。</translation>
    </message>
    <message>
        <source>The lesson was not opened.</source>
        <translation>课程未能打开。</translation>
    </message>
    <message>
        <source>Use the file</source>
        <translation>使用文件</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Your lesson</source>
        <translation>您的课程</translation>
    </message>
    <message>
        <source>The lesson itself stays in %1</source>
        <translation>课程本身仍保存在 %1</translation>
    </message>
    <message>
        <source>Some of these texts were written with Markdown, such as **bold**. There it goes on working.</source>
        <translation>其中有些文字使用了 Markdown（如 **粗体**），在这些文字中它仍然有效。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>修改…</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Print jobs</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>Printers</source>
        <translation>打印机</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Names in your story, in the plural</source>
        <translation>情境中的名称</translation>
    </message>
    <message>
        <source>Once it is solved</source>
        <translation>答对之后</translation>
    </message>
    <message>
        <source>Workers in the first row</source>
        <translation>第一行的工作线程数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Figure to keep low</source>
        <translation>要压低的指标</translation>
    </message>
    <message>
        <source>Figure to find</source>
        <translation>待求的指标</translation>
    </message>
    <message>
        <source>At most (a time in seconds)</source>
        <translation>上限（时间以秒计）</translation>
    </message>
    <message>
        <source>Label of the answer</source>
        <translation>答案栏的名称</translation>
    </message>
    <message>
        <source>Add one</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Answers, each with its feedback. Mark the right one.</source>
        <translation>选项及其反馈。请标出正确的一项。</translation>
    </message>
    <message>
        <source>Lines, in the right order</source>
        <translation>各行（按正确顺序）</translation>
    </message>
    <message>
        <source>Answer %1 is the right one</source>
        <translation>选项 %1 是正确答案</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Feedback on answer %1</source>
        <translation>选项 %1 的反馈</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Students answer before they see the run</source>
        <translation>学生先作答，再看模拟</translation>
    </message>
    <message>
        <source>Each variant has other numbers of like difficulty. Those on a tile follow it.</source>
        <translation>每个变体都有难度相当的不同数字，正文中带底色的数字会随之变化。</translation>
    </message>
    <message>
        <source>Insert a number</source>
        <translation>插入数字</translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>应用这些修改</translation>
    </message>
    <message>
        <source>Edit the exercise</source>
        <translation>编辑练习</translation>
    </message>
    <message>
        <source>Make an exercise</source>
        <translation>创建练习</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>要丢弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>This is what you had typed and not saved.</source>
        <translation>这是您上次输入但尚未保存的内容。</translation>
    </message>
    <message>
        <source>What you typed is kept until you come back to it.</source>
        <translation>已输入的内容会保留，下次可以继续。</translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Add to the lesson</source>
        <translation>添加到课程</translation>
    </message>
    <message>
        <source>I can work out what a queue does with the work that comes in.</source>
        <translation>我能推算队列如何应对到来的工作。</translation>
    </message>
    <message>
        <source>The exercise does not work yet. The note above the preview says why.</source>
        <translation>这道练习还不能使用，原因见预览上方的说明。</translation>
    </message>
    <message>
        <source>Give the new lesson a title.</source>
        <translation>请给新课程起一个标题。</translation>
    </message>
    <message>
        <source>Give the exercise a title.</source>
        <translation>请给练习起一个标题。</translation>
    </message>
    <message>
        <source>Nothing new comes in.</source>
        <translation>不再有新的工作到来。</translation>
    </message>
    <message>
        <source>%1, minute by minute</source>
        <translation>每分钟依次到来的%1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Some of this changes along the way.</source>
        <translation>其中有些条件会中途改变。</translation>
    </message>
    <message>
        <source>%1: %2, each finishing %3 a minute</source>
        <translation>%1：%2，各自每分钟完成 %3 个</translation>
    </message>
    <message>
        <source>%1: each finishes %2 a minute</source>
        <translation>%1：各自每分钟完成 %2 个</translation>
    </message>
    <message>
        <source>%1 wait in a queue until they are done.</source>
        <translation>%1在队列中等待处理。</translation>
    </message>
    <message>
        <source>Predict the backlog</source>
        <translation>预测堆积</translation>
    </message>
    <message>
        <source>Fill in what gets done in each minute, and the backlog at its end.</source>
        <translation>请填写每分钟完成的数量，以及该分钟结束时的堆积。</translation>
    </message>
    <message>
        <source>Backlog = backlog before + new − done. At most %1 get done in a minute.</source>
        <translation>堆积 = 之前的堆积 + 新增 − 完成。每分钟最多完成 %1 个。</translation>
    </message>
    <message>
        <source>The backlog grows while more comes in than gets done, and shrinks when less does.</source>
        <translation>到来的比完成的多，堆积就增加；到来的少，堆积就减少。</translation>
    </message>
    <message>
        <source>Minute %1: %2 + %3 − %4 = %5</source>
        <translation>第 %1 分钟：%2 + %3 − %4 = %5</translation>
    </message>
    <message>
        <source>%1 (new)</source>
        <translation>新增%1</translation>
    </message>
    <message>
        <source>Did you forget the earlier backlog? %1 from the minute before are still there.</source>
        <translation>是不是忘了之前的堆积？上一分钟剩下的%1还在。</translation>
    </message>
    <message>
        <source>You added the new ones. Now subtract those that were done in this minute.</source>
        <translation>您已经加上了新增的，还要减去这一分钟完成的。</translation>
    </message>
    <message>
        <source>No more can be done than is there. The backlog never falls below 0.</source>
        <translation>完成的不可能比现有的还多。堆积不会低于 0。</translation>
    </message>
    <message>
        <source>The queue does no work. %1 finish at most %2 a minute.</source>
        <translation>队列本身不干活。%1每分钟最多完成 %2 个。</translation>
    </message>
    <message>
        <source>That is the total so far. This column asks about minute %1 alone.</source>
        <translation>这是到目前为止的总数。这一列只问第 %1 分钟。</translation>
    </message>
    <message>
        <source>Capacity a minute</source>
        <translation>每分钟处理能力</translation>
    </message>
    <message>
        <source>That is the spare capacity. This column asks for the whole of it.</source>
        <translation>这是富余的处理能力。这一列问的是全部处理能力。</translation>
    </message>
    <message>
        <source>How busy are they?</source>
        <translation>利用率有多高？</translation>
    </message>
    <message>
        <source>Work out the capacity and the utilisation for each row.</source>
        <translation>请算出每一行的处理能力和利用率。</translation>
    </message>
    <message>
        <source>Utilisation = what comes in a minute ÷ the capacity.</source>
        <translation>利用率 = 每分钟到来的数量 ÷ 处理能力。</translation>
    </message>
    <message>
        <source>Above 100% the backlog grows without end.</source>
        <translation>超过 100% 时，堆积会无止境地增长。</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3</source>
        <translation>%1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>The fraction is upside down. More capacity must give a lower utilisation.</source>
        <translation>分子和分母反了。处理能力越大，利用率应该越低。</translation>
    </message>
    <message>
        <source>How long until it is empty?</source>
        <translation>多久才能清空？</translation>
    </message>
    <message>
        <source>How long does it take to clear the backlog? Round up to whole minutes.</source>
        <translation>清空堆积需要多久？请向上取整到分钟。</translation>
    </message>
    <message>
        <source>Divide the backlog by how much it shrinks in a minute, then round up.</source>
        <translation>用堆积除以它每分钟减少的数量，再向上取整。</translation>
    </message>
    <message>
        <source>Only spare capacity clears a backlog.</source>
        <translation>只有富余的处理能力才能清空堆积。</translation>
    </message>
    <message>
        <source>Minutes until empty</source>
        <translation>清空所需分钟数</translation>
    </message>
    <message>
        <source>You rounded down. %1 are still waiting after that many minutes.</source>
        <translation>您向下取整了。过了这么多分钟，还有%1在等待。</translation>
    </message>
    <message>
        <source>%1 keep coming. The backlog shrinks only by what is done beyond them.</source>
        <translation>%1还在不断到来。只有超出这部分的完成量才会减少堆积。</translation>
    </message>
    <message>
        <source>%1 in seconds</source>
        <translation>%1（秒）</translation>
    </message>
    <message>
        <source>Find this figure of the run: %1</source>
        <translation>请求出：%1</translation>
    </message>
    <message>
        <source>That is not the run&apos;s figure. Go through it minute by minute.</source>
        <translation>这与模拟得出的数值不符。请逐分钟推算。</translation>
    </message>
    <message>
        <source>What does the backlog do?</source>
        <translation>堆积会怎样变化？</translation>
    </message>
    <message>
        <source>Which of these describes the backlog?</source>
        <translation>哪一项描述了堆积的变化？</translation>
    </message>
    <message>
        <source>It stays small all the time.</source>
        <translation>一直都很少。</translation>
    </message>
    <message>
        <source>It is large for a while, and small or gone at the end.</source>
        <translation>有一段时间很多，结束时很少或已清空。</translation>
    </message>
    <message>
        <source>It is still large at the end.</source>
        <translation>结束时仍然很多。</translation>
    </message>
    <message>
        <source>That is how it is.</source>
        <translation>正是如此。</translation>
    </message>
    <message>
        <source>Compare what comes in with what gets done.</source>
        <translation>请比较到来的数量和完成的数量。</translation>
    </message>
    <message>
        <source>The way through the queue</source>
        <translation>经过队列的过程</translation>
    </message>
    <message>
        <source>Put the steps in the order in which they happen.</source>
        <translation>请按发生的先后给这些步骤排序。</translation>
    </message>
    <message>
        <source>That is the right order.</source>
        <translation>顺序正确。</translation>
    </message>
    <message>
        <source>%1 come in.</source>
        <translation>%1到来。</translation>
    </message>
    <message>
        <source>%1 wait in the queue.</source>
        <translation>%1在队列中等待。</translation>
    </message>
    <message>
        <source>%1 take them out, the oldest first.</source>
        <translation>%1把它们取出，先到的先取。</translation>
    </message>
    <message>
        <source>%1 are ready.</source>
        <translation>%1已完成。</translation>
    </message>
    <message>
        <source>Something else has to happen before this.</source>
        <translation>在这之前还得先发生别的事。</translation>
    </message>
    <message>
        <source>How many are enough?</source>
        <translation>多少才够？</translation>
    </message>
    <message>
        <source>%1 cost money. Find the smallest number that meets this goal:</source>
        <translation>%1是要花钱的。请找出能达到下面目标的最小数量：</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不超过 %1</translation>
    </message>
    <message>
        <source>Try one more each time, and compare the runs.</source>
        <translation>每次增加一个，再比较各次模拟。</translation>
    </message>
    <message>
        <source>The goal is met, and with one fewer it would not be.</source>
        <translation>目标已达成，再少一个就不行了。</translation>
    </message>
    <message>
        <source>The goal is met, but fewer would do.</source>
        <translation>目标已达成，但还可以更少。</translation>
    </message>
    <message>
        <source>That is what one alone can do. %1 work side by side, so their rates add up.</source>
        <translation>这只是单独一个的速度。%1同时工作，速度要相加。</translation>
    </message>
    <message>
        <source>Work through this row once more.</source>
        <translation>请把这一行再算一遍。</translation>
    </message>
    <message>
        <source>Backlog at the end</source>
        <translation>结束时的堆积</translation>
    </message>
    <message>
        <source>Done a minute by each</source>
        <translation>各自每分钟完成数</translation>
    </message>
    <message>
        <source>%1 in minute %2</source>
        <translation>第 %2 分钟的%1</translation>
    </message>
    <message>
        <source>As students see it</source>
        <translation>学生看到的样子</translation>
    </message>
    <message>
        <source>The preview appears once the exercise works.</source>
        <translation>练习可用后，这里会显示预览。</translation>
    </message>
    <message>
        <source>Each change is saved at once, in %1</source>
        <translation>每次修改都会立即保存到 %1</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>学习目标</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>New exercise…</source>
        <translation>新建练习…</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试做</translation>
    </message>
    <message>
        <source>Save a file for students…</source>
        <translation>保存为学生用的文件…</translation>
    </message>
    <message>
        <source>A lesson needs a title and a goal.</source>
        <translation>课程需要标题和学习目标。</translation>
    </message>
    <message>
        <source>The exercise is saved.</source>
        <translation>练习已保存。</translation>
    </message>
    <message>
        <source>Remove “%1” with all its texts?</source>
        <translation>要删除“%1”及其全部文字吗？</translation>
    </message>
    <message>
        <source>No changes or outages during the run</source>
        <translation>模拟中没有干预或中断</translation>
    </message>
    <message>
        <source>This lesson is full. Choose another.</source>
        <translation>这门课程已满，请另选一门。</translation>
    </message>
    <message>
        <source>These numbers cannot be varied so that each student has others of like difficulty.</source>
        <translation>用这些数字无法生成难度相当的变体。</translation>
    </message>
    <message>
        <source>This run is too large for a lesson. Shorten it, or lower its rates.</source>
        <translation>这次模拟对课程来说太大了。请缩短它，或调低速率。</translation>
    </message>
    <message>
        <source>This run changes the number of workers by itself, which would overrule the student.</source>
        <translation>这次模拟会自行改变工作线程数，从而覆盖学生的选择。</translation>
    </message>
    <message>
        <source>The run meets this goal already. Lower the limit, choose another figure, or start with fewer workers.</source>
        <translation>这次模拟已经达到目标。请调低上限、换一个指标，或从更少的工作线程开始。</translation>
    </message>
    <message>
        <source>No number of workers meets this goal. Raise the limit, or choose another figure.</source>
        <translation>无论多少个工作线程都达不到这个目标。请调高上限，或换一个指标。</translation>
    </message>
    <message>
        <source>One of the texts is still empty.</source>
        <translation>还有一处文字没有填写。</translation>
    </message>
    <message>
        <source>The backlog is not empty at the end of this run, or of a variant. Lengthen the run, or choose another figure.</source>
        <translation>这次模拟或某个变体结束时堆积还没有清空。请延长模拟，或换一个指标。</translation>
    </message>
    <message>
        <source>Table: the backlog, minute by minute</source>
        <translation>表格：逐分钟的堆积</translation>
    </message>
    <message>
        <source>This table needs a rate for each minute, and a run that goes exactly as on paper.</source>
        <translation>这种表格需要每分钟各有一个速率，并且模拟结果要与笔算完全一致。</translation>
    </message>
    <message>
        <source>Table: how long a backlog takes to clear</source>
        <translation>表格：清空堆积所需的时间</translation>
    </message>
    <message>
        <source>This table needs a backlog at the start, which every row clears before the run ends, exactly as on paper.</source>
        <translation>这种表格需要一开始就有堆积，并且每一行都能在模拟结束前清空，与笔算完全一致。</translation>
    </message>
    <message>
        <source>Table: capacity and utilisation</source>
        <translation>表格：处理能力与利用率</translation>
    </message>
    <message>
        <source>This table needs one steady rate of orders.</source>
        <translation>这种表格需要恒定的订单速率。</translation>
    </message>
    <message>
        <source>A number from the run</source>
        <translation>模拟中的一个数值</translation>
    </message>
    <message>
        <source>A choice of answers</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Lines to put in order</source>
        <translation>排序题</translation>
    </message>
    <message>
        <source>Challenge: the fewest workers</source>
        <translation>挑战：最少的工作线程</translation>
    </message>
    <message>
        <source>Another kind of step</source>
        <translation>其他类型的步骤</translation>
    </message>
    <message>
        <source>It works with these changes:</source>
        <translation>这样修改即可：</translation>
    </message>
    <message>
        <source>The class orders lunch</source>
        <translation>全班点午餐</translation>
    </message>
    <message>
        <source>Other answers</source>
        <translation>其他答案</translation>
    </message>
    <message>
        <source>The most common answer in each cell, and how many gave it.</source>
        <translation>每格中最常见的答案，以及给出它的人所占的比例。</translation>
    </message>
    <message>
        <source>Only this computer can open this address. Without a network, count hands instead.</source>
        <translation>只有本机能打开这个地址。没有网络时，请改为统计举手人数。</translation>
    </message>
    <message>
        <source>Nobody has got through yet. Usually the phones are on mobile data or another Wi-Fi, this computer&apos;s firewall blocks QueueLab, or the Wi-Fi keeps devices apart. A phone&apos;s hotspot helps, or count hands.</source>
        <translation>还没有人连上。常见原因：手机在用移动数据或别的 Wi-Fi，本机防火墙拦截了 QueueLab，或 Wi-Fi 隔离了设备。可以改用手机热点，或统计举手人数。</translation>
    </message>
    <message>
        <source>Answers: %1 of %2</source>
        <translation>已作答：%1 / %2</translation>
    </message>
    <message>
        <source>Joined: %1</source>
        <translation>已加入：%1</translation>
    </message>
    <message>
        <source>Scan the picture, or open</source>
        <translation>扫描二维码，或打开</translation>
    </message>
    <message>
        <source>and type the code</source>
        <translation>并输入加入码</translation>
    </message>
    <message>
        <source>Grey: before the discussion.</source>
        <translation>灰色：讨论之前。</translation>
    </message>
    <message>
        <source>Nobody has answered.</source>
        <translation>还没有人作答。</translation>
    </message>
    <message>
        <source>Right: %1, before: %2</source>
        <translation>答对：%1，之前：%2</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>答对：%1 / %2</translation>
    </message>
    <message>
        <source>the class&apos;s predictions</source>
        <translation>全班的预测</translation>
    </message>
    <message>
        <source>Count hands</source>
        <translation>统计举手</translation>
    </message>
    <message>
        <source>Show the spread</source>
        <translation>显示分布</translation>
    </message>
    <message>
        <source>No connection to the class. This page keeps trying.</source>
        <translation>与课堂的连接已断开。本页会继续尝试。</translation>
    </message>
    <message>
        <source>Join the class</source>
        <translation>加入课堂</translation>
    </message>
    <message>
        <source>The code on the projector</source>
        <translation>投影上的加入码</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Nobody sees who gave which answer, and nothing is kept after the class.</source>
        <translation>没有人能看到谁给出了哪个答案，下课后也不会保留任何答案。</translation>
    </message>
    <message>
        <source>That is not the code on the projector.</source>
        <translation>这不是投影上的加入码。</translation>
    </message>
    <message>
        <source>Too many tries. Wait ten seconds, then try again.</source>
        <translation>尝试次数太多。请等十秒再试。</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>课堂人数已满。</translation>
    </message>
    <message>
        <source>That did not arrive. Check your Wi-Fi, and try again.</source>
        <translation>没有送达。请检查 Wi-Fi 后再试。</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>已加入</translation>
    </message>
    <message>
        <source>Look at the projector. The next question appears here by itself.</source>
        <translation>请看投影。下一题会自动出现在这里。</translation>
    </message>
    <message>
        <source>Send my answer</source>
        <translation>提交答案</translation>
    </message>
    <message>
        <source>Your answer has arrived. You can still change it.</source>
        <translation>答案已送达。您仍可以修改。</translation>
    </message>
    <message>
        <source>The answers are in. Look at the projector.</source>
        <translation>作答已结束。请看投影。</translation>
    </message>
    <message>
        <source>This question is closed.</source>
        <translation>本题已结束作答。</translation>
    </message>
    <message>
        <source>A marked cell does not hold a number.</source>
        <translation>标出的格子里不是数字。</translation>
    </message>
    <message>
        <source>Fill in at least one cell.</source>
        <translation>请至少填写一格。</translation>
    </message>
    <message>
        <source>That was too fast. Send it again in a moment.</source>
        <translation>操作太快了。请稍后再提交。</translation>
    </message>
    <message>
        <source>Order lunch</source>
        <translation>点午餐</translation>
    </message>
    <message>
        <source>Each tap puts one order into the queue on the projector.</source>
        <translation>每点一下，就有一个订单进入投影上的队列。</translation>
    </message>
    <message>
        <source>You can order again in a few seconds.</source>
        <translation>几秒钟后可以再次下单。</translation>
    </message>
    <message>
        <source>No orders are taken just now.</source>
        <translation>现在暂不接单。</translation>
    </message>
    <message>
        <source>Order with no number</source>
        <translation>没有编号的订单</translation>
    </message>
    <message>
        <source>Place %1 in the queue</source>
        <translation>在队列中排第 %1 位</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>正在等待处理</translation>
    </message>
    <message>
        <source>Taxi %1 is making your invoice</source>
        <translation>出租车 %1 正在开您的发票</translation>
    </message>
    <message>
        <source>Your invoice, after %1 s</source>
        <translation>您的发票，用时 %1 秒</translation>
    </message>
    <message>
        <source>It has failed, and lies among the dead letters</source>
        <translation>处理失败，已进入死信队列</translation>
    </message>
    <message>
        <source>It was refused or lost, so there is no invoice</source>
        <translation>订单被拒绝或已丢失，所以没有发票</translation>
    </message>
    <message>
        <source>In a presentation: let the class join, ask again, count hands</source>
        <translation>演示时：让全班加入、再问一次、统计举手</translation>
    </message>
    <message>
        <source>The class sees how to join.</source>
        <translation>全班正在看加入方法。</translation>
    </message>
    <message>
        <source>Next goes on. The address and the code stay at the foot of each slide.</source>
        <translation>按“下一步”继续。地址和加入码会留在每张幻灯片的底部。</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>再问一次</translation>
    </message>
    <message>
        <source>Let the class order lunch</source>
        <translation>让全班点午餐</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>结束课堂连接</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>The class cannot join</source>
        <translation>全班无法加入</translation>
    </message>
    <message>
        <source>This computer does not let QueueLab listen on the address %1. Check that it is on the network, or count hands instead.</source>
        <translation>本机不允许 QueueLab 在地址 %1 上监听。请检查网络连接，或改为统计举手人数。</translation>
    </message>
    <message>
        <source>Join at %1 with the code %2</source>
        <translation>加入：%1，加入码 %2</translation>
    </message>
    <message>
        <source>No queue</source>
        <translation>没有队列</translation>
    </message>
    <message>
        <source>without a queue</source>
        <translation>没有队列</translation>
    </message>
    <message>
        <source>Broken message</source>
        <translation>损坏的消息</translation>
    </message>
    <message>
        <source>Empty. Whatever fails all its attempts lands here.</source>
        <translation>空的。所有尝试都失败的消息会进入这里。</translation>
    </message>
    <message>
        <source>Processing no. %1: %2 done</source>
        <translation>正在处理 %1 号：已完成 %2</translation>
    </message>
    <message>
        <source>Leader: waits for the next arrival</source>
        <translation>领导者：等待下一个事件</translation>
    </message>
    <message>
        <source>%1 · no. %2</source>
        <translation>%1 · %2 号</translation>
    </message>
    <message>
        <source>Without a queue: %1 done, %2 lost. With a queue: %3 done, %4 lost, %5 in the backlog.</source>
        <translation>没有队列：完成 %1 个，丢失 %2 个。有队列：完成 %3 个，丢失 %4 个，堆积 %5 个。</translation>
    </message>
    <message>
        <source>done twice: %1</source>
        <translation>重复处理：%1</translation>
    </message>
    <message>
        <source>gave up: %1</source>
        <translation>已放弃：%1</translation>
    </message>
    <message>
        <source>claimed: %1</source>
        <translation>已认领：%1</translation>
    </message>
    <message>
        <source>done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>已认领</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>%1 个阻塞</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 个空闲</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 个忙碌</translation>
    </message>
    <message>
        <source>%1: %2 · %3</source>
        <translation>%1：%2 · %3</translation>
    </message>
    <message>
        <source>%1 · the thread pool</source>
        <translation>%1 · 线程池</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>没有领导者</translation>
    </message>
    <message>
        <source>%1 a minute each</source>
        <translation>各自每分钟 %1 个</translation>
    </message>
    <message>
        <source>%1: %2. Up to %3 can be finished.</source>
        <translation>%1：%2。最多能完成 %3 个。</translation>
    </message>
    <message>
        <source>The run is over. Done: %1. Backlog: %2. Longest wait: %3.</source>
        <translation>模拟结束。已完成：%1。堆积：%2。最长等待：%3。</translation>
    </message>
    <message>
        <source>Billed twice: %1.</source>
        <translation>重复计费：%1。</translation>
    </message>
    <message>
        <source>Dead letters: %1.</source>
        <translation>死信：%1。</translation>
    </message>
    <message>
        <source>Earlier, at %1: %2</source>
        <translation>此前（%1）：%2</translation>
    </message>
    <message>
        <source>Processing list</source>
        <translation>处理中列表</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>kept by the queue</source>
        <translation>仍由队列保留</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>%1 号</translation>
    </message>
    <message>
        <source>It is tried again after a pause of %1.</source>
        <translation>暂停 %1后会再次尝试。</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. Order %2 was not acknowledged, so the queue keeps it for its lease of %3.</source>
        <translation>出租车 %1 崩溃了。订单 %2 尚未确认，所以队列会在 %3的租约期内保留它。</translation>
    </message>
    <message>
        <source>Waiting at the start: %1.</source>
        <translation>开始时有 %1 个在等待。</translation>
    </message>
    <message>
        <source>No. %1 joins the queue.</source>
        <translation>%1 号进入队列。</translation>
    </message>
    <message>
        <source>No. %1 waits for a free taxi.</source>
        <translation>%1 号在等待空闲的出租车。</translation>
    </message>
    <message>
        <source>No. %1 joins the queue again.</source>
        <translation>%1 号再次进入队列。</translation>
    </message>
    <message>
        <source>The queue is full, so the producer has to wait with no. %1.</source>
        <translation>队列已满，%1 号无法入队，生产者只能等待。</translation>
    </message>
    <message>
        <source>No. %1 has waited too long and is lost.</source>
        <translation>%1 号等待太久，丢失了。</translation>
    </message>
    <message>
        <source>The queue is full, and no. %1 is lost.</source>
        <translation>队列已满，%1 号丢失了。</translation>
    </message>
    <message>
        <source>Attempt %1 of %2 at no. %3 fails.</source>
        <translation>%3 号的第 %1 次尝试失败（最多 %2 次）。</translation>
    </message>
    <message>
        <source>No. %1 is out of attempts and goes to the dead letters.</source>
        <translation>%1 号的尝试次数已用完，进入死信队列。</translation>
    </message>
    <message>
        <source>No. %1 is gone for good.</source>
        <translation>%1 号彻底丢失了。</translation>
    </message>
    <message>
        <source>No. %1 moves up one place, out of turn.</source>
        <translation>%1 号向前插了一位。</translation>
    </message>
    <message>
        <source>The dispatcher puts no. %1 into the hand-over queue.</source>
        <translation>调度员把 %1 号放入转交队列。</translation>
    </message>
    <message>
        <source>The dispatcher wakes taxi %1.</source>
        <translation>调度员唤醒出租车 %1。</translation>
    </message>
    <message>
        <source>Taxi %1 is on its last trip.</source>
        <translation>出租车 %1 正在跑最后一趟。</translation>
    </message>
    <message>
        <source>Outage! The taxis stand still.</source>
        <translation>服务中断！出租车全部停下。</translation>
    </message>
    <message>
        <source>New each minute, from now on: %1.</source>
        <translation>从现在起每分钟新到 %1 个。</translation>
    </message>
    <message>
        <source>A rush begins: %1 more, one a second.</source>
        <translation>高峰开始：额外 %1 个，每秒一个。</translation>
    </message>
    <message>
        <source>Too few arrivals found a taxi free to name a winner: %1. Try a longer run or more workers.</source>
        <translation>到达时有空闲出租车的次数太少（%1 次），无法判定胜者。请延长模拟时间或增加工作线程。</translation>
    </message>
    <message>
        <source>Mark a folder or a zip of hand-ins</source>
        <translation>批改文件夹或 zip 中的作业</translation>
    </message>
    <message>
        <source>The folder or zip with the hand-ins</source>
        <translation>存放作业的文件夹或 zip</translation>
    </message>
    <message>
        <source>The file to write, or for pdf the folder</source>
        <translation>要写入的文件；pdf 则为文件夹</translation>
    </message>
    <message>
        <source>A workbook, grades for Moodle, or feedback for each student</source>
        <translation>工作簿、导入 Moodle 的成绩，或每名学生的反馈</translation>
    </message>
    <message>
        <source>For moodle: the course&apos;s list of participants, with their e-mail addresses</source>
        <translation>用于 moodle：带电子邮箱的课程参与人名单</translation>
    </message>
    <message>
        <source>A lesson that counts towards the grade</source>
        <translation>计入成绩的课程</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>计分依据</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>等级制</translation>
    </message>
    <message>
        <source>The least per cent for each grade but the last</source>
        <translation>除最后一级外各等级的最低百分比</translation>
    </message>
    <message>
        <source>--format moodle and --participants go together, as Moodle finds students by e-mail address.</source>
        <translation>--format moodle 和 --participants 必须一起使用，因为 Moodle 按电子邮箱查找学生。</translation>
    </message>
    <message>
        <source>The hand-ins have work on these lessons: %1</source>
        <translation>作业中包含这些课程：%1</translation>
    </message>
    <message>
        <source>Give falling whole numbers from 100 to 1: five for --scale de, and four for cs.</source>
        <translation>请给出 100 到 1 之间递减的整数：--scale de 五个，cs 四个。</translation>
    </message>
    <message>
        <source>This list has an e-mail address for none of the students.</source>
        <translation>这份名单里没有任何一名学生的电子邮箱。</translation>
    </message>
    <message>
        <source>Enter these by hand. They are not in the list, or not alone under their name: %1</source>
        <translation>以下学生请手动录入，他们不在名单中或有重名：%1</translation>
    </message>
    <message>
        <source>What you answer after this earns no points in a hand-in.</source>
        <translation>此后的作答在作业中不得分。</translation>
    </message>
    <message>
        <source>Your teacher also sees your first tries, your hints and the solutions that you opened.</source>
        <translation>老师还会看到您的首次作答、用过的提示和打开过的解答。</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment</source>
        <translation>老师的评语</translation>
    </message>
    <message>
        <source>Points given by your teacher</source>
        <translation>由老师给分</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>给 %1 的反馈</translation>
    </message>
    <message>
        <source>✓ right, ✕ wrong, ↳ follows correctly from a slip, → changed after the first try</source>
        <translation>✓ 正确，✕ 错误，↳ 由前面的错误正确推出，→ 首次作答后改过</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>No hand-in</source>
        <translation>未交作业</translation>
    </message>
    <message>
        <source>%1 (not counted)</source>
        <translation>%1（不计入）</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>首次作答</translation>
    </message>
    <message>
        <source>Final result</source>
        <translation>最终结果</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>待查看</translation>
    </message>
    <message>
        <source>Name or file</source>
        <translation>姓名或文件</translation>
    </message>
    <message>
        <source>Your earlier points and comments in it are missing here. %1</source>
        <translation>其中您之前给的分数和评语未能载入。%1</translation>
    </message>
    <message>
        <source>Email address</source>
        <translation>电子邮箱</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Forgot the backlog of the minute before.</source>
        <translation>漏算了上一分钟的消息堆积。</translation>
    </message>
    <message>
        <source>Added the new orders, but did not subtract those that were done.</source>
        <translation>加上了新订单，却没有减去已完成的订单。</translation>
    </message>
    <message>
        <source>Finished more orders than there were.</source>
        <translation>完成的订单比实际存在的还多。</translation>
    </message>
    <message>
        <source>Took the queue to speed up the work: more got done than the workers can do.</source>
        <translation>以为队列能加快处理：完成量超过了工作线程的能力。</translation>
    </message>
    <message>
        <source>Gave a running total in place of one minute&apos;s work.</source>
        <translation>填的是累计数，而不是一分钟的完成量。</translation>
    </message>
    <message>
        <source>Used the rate of one worker in place of all.</source>
        <translation>只用了一个工作线程的速率，而不是全部的。</translation>
    </message>
    <message>
        <source>Gave the spare capacity in place of the whole capacity.</source>
        <translation>填的是富余的处理能力，而不是全部处理能力。</translation>
    </message>
    <message>
        <source>Rounded the minutes down.</source>
        <translation>把分钟数向下取整了。</translation>
    </message>
    <message>
        <source>Forgot that new orders keep coming.</source>
        <translation>忘了新订单还在不断到来。</translation>
    </message>
    <message>
        <source>Divided the capacity by the arrivals, not the arrivals by the capacity.</source>
        <translation>用处理能力除以到达量，分子分母颠倒了。</translation>
    </message>
    <message>
        <source>Mixed seconds with a rate per minute.</source>
        <translation>把秒和每分钟的速率混在一起算了。</translation>
    </message>
    <message>
        <source>Took LPOP to wait on an empty list.</source>
        <translation>以为 LPOP 会在空列表上等待。</translation>
    </message>
    <message>
        <source>Left a client blocked after an order had come for it.</source>
        <translation>订单已经到来，却仍让客户端处于阻塞状态。</translation>
    </message>
    <message>
        <source>Let the count of permits fall below 0.</source>
        <translation>让许可数降到了 0 以下。</translation>
    </message>
    <message>
        <source>Counted a permit as free while a thread was waiting for it.</source>
        <translation>有线程在等待许可，却把它算作空闲。</translation>
    </message>
    <message>
        <source>A wrong answer with no known cause.</source>
        <translation>答错了，原因不明。</translation>
    </message>
    <message>
        <source>Needed this advice: %1</source>
        <translation>需要这条指点：%1</translation>
    </message>
    <message>
        <source>Half of each</source>
        <translation>各占一半</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>Differs only in the name from the hand-in of %1.</source>
        <translation>与 %1 的作业只有姓名不同。</translation>
    </message>
    <message>
        <source>Used the variant %1, as did %2.</source>
        <translation>使用了题号 %1，%2 也用了它。</translation>
    </message>
    <message>
        <source>Used the variant %1, which was handed out to %2.</source>
        <translation>使用了发给 %2 的题号 %1。</translation>
    </message>
    <message>
        <source>The file bears another name: %1.</source>
        <translation>文件里是另一个姓名：%1。</translation>
    </message>
    <message>
        <source>Is not on the class list.</source>
        <translation>不在班级名单中。</translation>
    </message>
    <message>
        <source>The answers have changed since you gave points or comments.</source>
        <translation>您给分或写评语之后，答案有了变化。</translation>
    </message>
    <message>
        <source>Solutions opened: %1. What followed earns nothing.</source>
        <translation>打开过的解答：%1。此后的作答不得分。</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测为：%1</translation>
    </message>
    <message>
        <source>Put this too early: %1</source>
        <translation>把这一行排得太靠前：%1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>The run meets the goal.</source>
        <translation>模拟达到了目标。</translation>
    </message>
    <message>
        <source>The run misses the goal.</source>
        <translation>模拟没有达到目标。</translation>
    </message>
    <message>
        <source>Actions during the run: %1</source>
        <translation>模拟中的操作：%1</translation>
    </message>
    <message>
        <source>The fault was provoked.</source>
        <translation>已触发故障。</translation>
    </message>
    <message>
        <source>The fault was not provoked.</source>
        <translation>未触发故障。</translation>
    </message>
    <message>
        <source>The student&apos;s own version of the example:</source>
        <translation>学生自己修改的示例：</translation>
    </message>
    <message>
        <source>Not passed, as reported by the student&apos;s app. It has not been run here.</source>
        <translation>未通过（据学生的应用报告）。代码没有在这里运行过。</translation>
    </message>
    <message>
        <source>Passed, as reported by the student&apos;s app. It has not been run here.</source>
        <translation>已通过（据学生的应用报告）。代码没有在这里运行过。</translation>
    </message>
    <message>
        <source>A prediction: it earns no points and costs none</source>
        <translation>预测题：不得分，也不扣分</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Solution opened</source>
        <translation>打开了解答</translation>
    </message>
    <message>
        <source>After the solution was opened, which earns nothing</source>
        <translation>打开解答之后的作答，不得分</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>评分设置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>German, 1 to 6 (IHK)</source>
        <translation>德国，1 至 6（IHK）</translation>
    </message>
    <message>
        <source>Czech, 1 to 5</source>
        <translation>捷克，1 至 5</translation>
    </message>
    <message>
        <source>Per cent only</source>
        <translation>百分制</translation>
    </message>
    <message>
        <source>The least per cent for each grade:</source>
        <translation>各等级的最低百分比：</translation>
    </message>
    <message>
        <source>Each grade must begin below the one before it.</source>
        <translation>每个等级的下限必须低于前一个等级。</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>评分设置…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Feedback for everybody as PDFs…</source>
        <translation>所有人的反馈（PDF）…</translation>
    </message>
    <message>
        <source>Workbook (.xlsx)…</source>
        <translation>工作簿（.xlsx）…</translation>
    </message>
    <message>
        <source>Grades for Moodle (.csv)…</source>
        <translation>导入 Moodle 的成绩（.csv）…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Work and comments</source>
        <translation>作答与评语</translation>
    </message>
    <message>
        <source>Hand-ins: %1</source>
        <translation>已交：%1</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>未交：%1</translation>
    </message>
    <message>
        <source>3 → 8: first try and final result. ⚑ Needs a look. ✎ Your points. Click a name to see the work.</source>
        <translation>3 → 8：首次作答和最终结果。⚑ 需要查看。✎ 您给的分。点击姓名可查看作答。</translation>
    </message>
    <message>
        <source>Points and comments are saved as you type.</source>
        <translation>分数和评语会随输入自动保存。</translation>
    </message>
    <message>
        <source>These include slips that were mended after the first try.</source>
        <translation>其中包括首次作答后已改正的错误。</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam: a hand-in is a plain file that a student could edit.</source>
        <translation>这是练习，不是防作弊的考试：作业只是普通文件，学生可以改动。</translation>
    </message>
    <message>
        <source>Your latest points and comments are not saved.</source>
        <translation>您最近给的分数和评语尚未保存。</translation>
    </message>
    <message>
        <source>No class list</source>
        <translation>不用班级名单</translation>
    </message>
    <message>
        <source>Open a zip…</source>
        <translation>打开 zip…</translation>
    </message>
    <message>
        <source>Open the zip from Moodle&apos;s “Download all submissions” as it comes, or a folder with the hand-ins. Points and comments that you gave earlier come back with it.</source>
        <translation>直接打开 Moodle“下载所有作业”得到的 zip，或存放作业的文件夹。您之前给的分数和评语会一并恢复。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Grades for Moodle</source>
        <translation>导入 Moodle 的成绩</translation>
    </message>
    <message>
        <source>In Moodle, choose Grades, Import, CSV file. Map from “%1” to the user&apos;s e-mail address, and “%2” to a grade item whose maximum is 100.</source>
        <translation>在 Moodle 中依次选择“成绩”“导入”“CSV 文件”。把“%1”映射到用户的电子邮箱，把“%2”映射到满分为 100 的成绩项。</translation>
    </message>
    <message>
        <source>Open the list…</source>
        <translation>打开名单…</translation>
    </message>
    <message>
        <source>Moodle finds students by e-mail address, not by name. In your course, select everybody under Participants and download the table as .csv. Its addresses go into this one export and are not kept.</source>
        <translation>Moodle 按电子邮箱而不是姓名查找学生。请在课程的“参与人”页面选中所有人，把表格下载为 .csv。其中的邮箱只用于这次导出，不会保存。</translation>
    </message>
    <message>
        <source>The folder for the feedback</source>
        <translation>存放反馈的文件夹</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Feedback saved in %1</source>
        <translation>反馈已保存到 %1</translation>
    </message>
    <message>
        <source>This folder has files of the same names, such as %1. Replace them?</source>
        <translation>这个文件夹里有同名文件，例如 %1。要替换吗？</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>未交</translation>
    </message>
    <message>
        <source>Free texts are for you to judge. Extra points that you can give: %1</source>
        <translation>自由作答由您评判。可给的附加分：%1</translation>
    </message>
    <message>
        <source>Feedback as PDF…</source>
        <translation>反馈存为 PDF…</translation>
    </message>
    <message>
        <source>Your comment on the whole hand-in</source>
        <translation>对整份作业的评语</translation>
    </message>
    <message>
        <source>The files in it add up to more than the limit of %1 MB.</source>
        <translation>其中文件的总大小超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files. Choose the folder or zip with the hand-ins.</source>
        <translation>其中的文件数超过了 %1 个的上限。请选择存放作业的文件夹或 zip 文件。</translation>
    </message>
    <message>
        <source>No Undo: a move that you undo stays spent, and you have none to spare.</source>
        <translation>无法撤销：撤销的一步仍计入步数，而您没有多余的步数。</translation>
    </message>
    <message>
        <source>This is the list as it is on the server now.</source>
        <translation>这就是服务器上列表现在的样子。</translation>
    </message>
    <message>
        <source>Run the code in the lesson.</source>
        <translation>请运行课程中的代码。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>asks, and does not wait</source>
        <translation>询问，不等待</translation>
    </message>
    <message>
        <source>waits, then takes an order</source>
        <translation>等待，然后取走订单</translation>
    </message>
    <message>
        <source>asks for the size of the list</source>
        <translation>查询列表的长度</translation>
    </message>
    <message>
        <source>* Sent differently: see Raw</source>
        <translation>* 实际发送的见“原始形式”</translation>
    </message>
    <message>
        <source>Taxi %1 crashes. It has not acknowledged passenger %2, so the booking stays.</source>
        <translation>出租车 %1 崩溃。它没有确认乘客 %2，所以预约仍然保留。</translation>
    </message>
    <message>
        <source>Taxi %1 crashes, and passenger %2 is stranded.</source>
        <translation>出租车 %1 崩溃，乘客 %2 滞留。</translation>
    </message>
    <message>
        <source>The booking of passenger %1 is open again.</source>
        <translation>乘客 %1 的预约重新开放。</translation>
    </message>
    <message>
        <source>Taxi %1 sees that passenger %2 has paid, and does not bill again.</source>
        <translation>出租车 %1 发现乘客 %2 已付款，不再计费。</translation>
    </message>
    <message>
        <source>Taxi %1 bills passenger %2 a second time.</source>
        <translation>出租车 %1 第二次向乘客 %2 计费。</translation>
    </message>
    <message>
        <source>A client has got order %1 as its reply.</source>
        <translation>一个客户端收到了回复：订单 %1。</translation>
    </message>
    <message>
        <source>without a number</source>
        <translation>（无编号）</translation>
    </message>
    <message>
        <source>In the row “%1”</source>
        <translation>在“%1”这一行</translation>
    </message>
    <message>
        <source>The run starts once the marked cells are filled in.</source>
        <translation>填好标出的格子后才能播放。</translation>
    </message>
    <message>
        <source>Two taxis have the same passenger.</source>
        <translation>两辆车接了同一位乘客。</translation>
    </message>
    <message>
        <source>A passenger waits and a taxi sleeps, but nobody watches.</source>
        <translation>有乘客在等，有车在休眠，却没人监视。</translation>
    </message>
    <message>
        <source>No gate and no taxi knows of the passenger now.</source>
        <translation>现在没有任何出口或出租车知道这位乘客。</translation>
    </message>
    <message>
        <source>The passenger has two bills.</source>
        <translation>乘客收到了两张账单。</translation>
    </message>
    <message>
        <source>new: %1 times as fast</source>
        <translation>新：速度为 %1 倍</translation>
    </message>
    <message>
        <source>new: a lease of %1</source>
        <translation>新：租约 %1</translation>
    </message>
    <message>
        <source>new: a restart after %1</source>
        <translation>新：%1后重启</translation>
    </message>
    <message>
        <source>new: up to %1 attempts</source>
        <translation>新：最多尝试 %1 次</translation>
    </message>
    <message>
        <source>A passenger comes</source>
        <translation>来了一位乘客</translation>
    </message>
    <message>
        <source>Each taxi is a thread. Those on the road hold a permit already.</source>
        <translation>每辆出租车是一个线程。路上的车已经持有许可。</translation>
    </message>
    <message>
        <source>Each taxi is a process. The permits are a plain counter on the server.</source>
        <translation>每辆出租车是一个进程。许可只是服务器上的一个普通计数器。</translation>
    </message>
    <message>
        <source>Process %1 acquires a permit and sets to work.</source>
        <translation>进程 %1 获取许可，开始工作。</translation>
    </message>
    <message>
        <source>Process %1 crashes. Its permit stays taken, for nobody releases it.</source>
        <translation>进程 %1 崩溃。没人释放它的许可，许可仍被占用。</translation>
    </message>
    <message>
        <source>Process %1 waits for a permit. Nobody is at work, so it waits for ever.</source>
        <translation>进程 %1 等待许可。没有进程在工作，它将永远等下去。</translation>
    </message>
    <message>
        <source>Some taxis are on the road already.</source>
        <translation>已经有出租车在路上了。</translation>
    </message>
    <message>
        <source>Take the playground&apos;s numbers</source>
        <translation>改用“自由探索”中的数字</translation>
    </message>
    <message>
        <source>All that comes in a minute comes at its start.</source>
        <translation>每分钟到来的都在该分钟开始时一起到达。</translation>
    </message>
    <message>
        <source>This run does not meet the goal yet.</source>
        <translation>这次模拟还没有达到目标。</translation>
    </message>
    <message>
        <source>%1 refers to %2, but the run ends with a backlog. Raise minutes, or take it out.</source>
        <translation>%1 引用了 %2，但模拟结束时仍有堆积。请调高 minutes，或删除这个引用。</translation>
    </message>
    <message>
        <source>Host a Redis class</source>
        <translation>开设 Redis 课堂</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>返回课堂</translation>
    </message>
    <message>
        <source>This computer is on no network.</source>
        <translation>这台电脑没有连接任何网络。</translation>
    </message>
    <message>
        <source>Port %1 is taken, so the class has port %2.</source>
        <translation>端口 %1 已被占用，课堂改用端口 %2。</translation>
    </message>
    <message>
        <source>Join at %1 with the password %2</source>
        <translation>加入：%1，密码 %2</translation>
    </message>
    <message>
        <source>Copy the command for a terminal</source>
        <translation>复制终端命令</translation>
    </message>
    <message>
        <source>Taxis: %1 · Invoices: %2 · Backlog: %3</source>
        <translation>出租车：%1 · 发票：%2 · 消息堆积：%3</translation>
    </message>
    <message>
        <source>Empty the queue…</source>
        <translation>清空队列…</translation>
    </message>
    <message>
        <source>Delete all orders and the tally, for everybody, and start a new round?</source>
        <translation>要为所有人删除全部订单和计数，并开始新一轮吗？</translation>
    </message>
    <message>
        <source>Empty the queue</source>
        <translation>清空队列</translation>
    </message>
    <message>
        <source>Type the address as the teacher shows it, such as %1.</source>
        <translation>请按老师展示的样子输入地址，例如 %1。</translation>
    </message>
    <message>
        <source>That is not the password. Type the 12 letters that the teacher shows.</source>
        <translation>密码不对。请输入老师展示的 12 个字母。</translation>
    </message>
    <message>
        <source>No class answers at this address. Check it, and that you are on the teacher&apos;s network. A firewall on the teacher&apos;s computer can also be the cause.</source>
        <translation>这个地址上没有课堂应答。请检查地址，并确认您和老师在同一网络中。也可能是老师电脑上的防火墙造成的。</translation>
    </message>
    <message>
        <source>In QueueLab, choose “%1” and then “%2”</source>
        <translation>在 QueueLab 中选择“%1”，再选择“%2”</translation>
    </message>
    <message>
        <source>Join a Redis class…</source>
        <translation>加入 Redis 课堂…</translation>
    </message>
    <message>
        <source>Join a Redis class</source>
        <translation>加入 Redis 课堂</translation>
    </message>
    <message>
        <source>Nobody has brought a taxi yet.</source>
        <translation>还没有人带来出租车。</translation>
    </message>
    <message>
        <source>Only the teacher&apos;s account may empty this queue.</source>
        <translation>只有老师的账户可以清空这个队列。</translation>
    </message>
    <message>
        <source>The class&apos;s server has stopped.</source>
        <translation>课堂的服务器已停止。</translation>
    </message>
    <message>
        <source>The class&apos;s server is stuck, or its data is damaged.</source>
        <translation>课堂的服务器卡住了，或者数据已损坏。</translation>
    </message>
    <message>
        <source>Restart starts it anew, with an empty queue and the same password.</source>
        <translation>“重新开始”会重启它：队列清空，密码不变。</translation>
    </message>
    <message>
        <source>The server cannot listen on port %2 of %1. Another program has that port, or the address is no longer this computer&apos;s. End that program, or name a free port in %3.</source>
        <translation>服务器无法监听 %1 的端口 %2。该端口被其他程序占用，或者这个地址已不属于本机。请结束那个程序，或在 %3 中指定一个空闲端口。</translation>
    </message>
    <message>
        <source>The server at %1 is not set up for this version of QueueLab. Use the same version as the teacher, who has to connect first.</source>
        <translation>位于 %1 的服务器不适用于这个版本的 QueueLab。请使用与老师相同的版本，并且老师要先连接。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>得分：%1 / %2</translation>
    </message>
    <message>
        <source>Write worksheets or a test, and their key</source>
        <translation>生成练习单或测验及其参考答案</translation>
    </message>
    <message>
        <source>Only these steps, in this order</source>
        <translation>只用这些步骤，并按此顺序</translation>
    </message>
    <message>
        <source>A test: with points, and with no code for the app</source>
        <translation>测验：带分数，不带题号</translation>
    </message>
    <message>
        <source>Print the points</source>
        <translation>印上分数</translation>
    </message>
    <message>
        <source>Time allowed</source>
        <translation>答题时间</translation>
    </message>
    <message>
        <source>Also each sheet filled in</source>
        <translation>另附每份的解答</translation>
    </message>
    <message>
        <source>Removed, as it belonged to the older set: %1</source>
        <translation>已删除上一批次的文件：%1</translation>
    </message>
    <message>
        <source>It can have at most %1 characters.</source>
        <translation>最多 %1 个字符。</translation>
    </message>
    <message>
        <source>There is no exercise that can be asked on paper.</source>
        <translation>没有可以在纸上作答的题目。</translation>
    </message>
    <message>
        <source>%1 is chosen twice.</source>
        <translation>%1 被选了两次。</translation>
    </message>
    <message>
        <source>Moodle cannot mark free text, so it leaves out: %1</source>
        <translation>Moodle 无法评判自由作答，因此略去：%1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>批次 %1</translation>
    </message>
    <message>
        <source>The numbered columns are the exercises, which are explained at the end.</source>
        <translation>带编号的列对应各题，说明见文末。</translation>
    </message>
    <message>
        <source>Type only the number, with no unit.</source>
        <translation>只输入数字，不带单位。</translation>
    </message>
    <message>
        <source>For 82 per cent, type 82.</source>
        <translation>例如百分之 82 请输入 82。</translation>
    </message>
    <message>
        <source>Write decimals as your Moodle&apos;s language does: 2.5 in English or Chinese, 2,5 in German or Czech.</source>
        <translation>小数的写法取决于您的 Moodle 语言：中文或英文写 2.5，德文或捷克文写 2,5。</translation>
    </message>
    <message>
        <source>Type the letters one after the other, with nothing between them.</source>
        <translation>请连续输入字母，中间不加任何字符。</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第 %1 份</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>To check your answers afterwards: “Worksheet code” on QueueLab&apos;s start page has your numbers under %1.</source>
        <translation>做完后核对：在 QueueLab 首页的“练习单题号”中输入 %1，即可得到您的这组数字。</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Write the letters into the table.</source>
        <translation>请把字母填入表格。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>First sheet</source>
        <translation>第一份</translation>
    </message>
    <message>
        <source>Tick at least one exercise.</source>
        <translation>请至少勾选一道题。</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s)</source>
        <translation>
            <numerusform>%n 道题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) for each student</source>
        <translation>
            <numerusform>每名学生 %n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>Moodle asks the same, in its own layout.</source>
        <translation>Moodle 的题目相同，只是版式不同。</translation>
    </message>
    <message>
        <source>Worksheets, tests and Moodle…</source>
        <translation>练习单、测验和 Moodle…</translation>
    </message>
    <message>
        <source>Worksheets and tests</source>
        <translation>练习单和测验</translation>
    </message>
    <message>
        <source>Files of the older set that were removed: %1</source>
        <translation>已删除上一批次的文件数：%1</translation>
    </message>
    <message>
        <source>The class has no record of these variants.</source>
        <translation>这些题号未能记入班级。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>时间（分钟）</translation>
    </message>
    <message>
        <source>Neighbours in the list get other numbers, and the options in another order. The same set gives the same sheets again.</source>
        <translation>名单中相邻的学生得到不同的数字和选项顺序。同一批次总是生成相同的试卷。</translation>
    </message>
    <message>
        <source>This folder has a set of the same name, with files such as %1. Replace it? Its key and all its sheets will be gone.</source>
        <translation>此文件夹中已有同名的一批文件，例如 %1。要替换吗？它的参考答案和所有试卷都将被删除。</translation>
    </message>
    <message>
        <source>Open calls</source>
        <translation>未结束的调用</translation>
    </message>
    <message>
        <source>Mean of the run</source>
        <translation>全程平均</translation>
    </message>
    <message>
        <source>Utilisation: %1 ÷ %2 = %3. Mean wait so far: %4.</source>
        <translation>利用率：%1 ÷ %2 = %3。目前的平均等待：%4。</translation>
    </message>
    <message>
        <source>This is the stage of the last step.</source>
        <translation>这是最后一步的舞台。</translation>
    </message>
    <message>
        <source>This picture does not follow your code. What the code does shows in its output.</source>
        <translation>这幅画面不随您的代码变化。代码做了什么，请看它的输出。</translation>
    </message>
    <message>
        <source>Its number is missing</source>
        <translation>缺少编号</translation>
    </message>
    <message>
        <source>The work failed</source>
        <translation>处理失败</translation>
    </message>
    <message>
        <source>The producer&apos;s records have it as no. %1. Enter that number.</source>
        <translation>生产者的记录中，它是 %1 号。请输入这个编号。</translation>
    </message>
    <message>
        <source>Enter the missing number.</source>
        <translation>请输入缺少的编号。</translation>
    </message>
    <message>
        <source>Enter a whole number from 1 to %1.</source>
        <translation>请输入 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>%1 is not its number.</source>
        <translation>%1 不是它的编号。</translation>
    </message>
    <message>
        <source>The missing number</source>
        <translation>缺少的编号</translation>
    </message>
    <message>
        <source>Calls on hold or being served</source>
        <translation>等待中和处理中的调用</translation>
    </message>
    <message>
        <source>This worker has left.</source>
        <translation>这个工作线程已经离开。</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>工作线程 %1</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>many runs of a scenario, not a program</comment>
        <translation>开始模拟</translation>
    </message>
    <message>
        <source>none waiting, room for %1</source>
        <translation>无等待，可容纳 %1 个</translation>
    </message>
    <message>
        <source>none waiting</source>
        <translation>无等待</translation>
    </message>
    <message>
        <source>More workers start. There are now %1.</source>
        <translation>更多工作线程开始工作，现在共有 %1 个。</translation>
    </message>
    <message>
        <source>No. %1 waits for a free worker.</source>
        <translation>%1 号在等待空闲的工作线程。</translation>
    </message>
    <message>
        <source>Worker %1 takes no. %2.</source>
        <translation>工作线程 %1 取走 %2 号。</translation>
    </message>
    <message>
        <source>Worker %1 has finished no. %2.</source>
        <translation>工作线程 %1 完成了 %2 号。</translation>
    </message>
    <message>
        <source>Worker %1 recognises no. %2 as done.</source>
        <translation>工作线程 %1 发现 %2 号已经完成。</translation>
    </message>
    <message>
        <source>Worker %1 does no. %2 a second time!</source>
        <translation>工作线程 %1 把 %2 号又处理了一遍！</translation>
    </message>
    <message>
        <source>Worker %1 crashes.</source>
        <translation>工作线程 %1 崩溃了。</translation>
    </message>
    <message>
        <source>Worker %1 starts.</source>
        <translation>工作线程 %1 开始工作。</translation>
    </message>
    <message>
        <source>Worker %1 finishes and then leaves.</source>
        <translation>工作线程 %1 做完手头的工作后离开。</translation>
    </message>
    <message>
        <source>Worker %1 leaves.</source>
        <translation>工作线程 %1 离开了。</translation>
    </message>
    <message>
        <source>The dispatcher wakes worker %1.</source>
        <translation>调度员唤醒工作线程 %1。</translation>
    </message>
    <message>
        <source>Outage! All work stands still.</source>
        <translation>服务中断！所有工作都停了下来。</translation>
    </message>
    <message>
        <source>The outage is over. The work goes on.</source>
        <translation>中断结束，工作继续。</translation>
    </message>
    <message>
        <source>Each worker now manages %1 a minute.</source>
        <translation>现在每个工作线程每分钟能处理 %1 个。</translation>
    </message>
    <message>
        <source>The class is the scheduler. Which move comes first?</source>
        <translation>全班来当调度器。先走哪一步？</translation>
    </message>
    <message>
        <source>Other view</source>
        <translation>切换视图</translation>
    </message>
    <message>
        <source>Try another cure</source>
        <translation>试试其他修复办法</translation>
    </message>
    <message>
        <source>Next makes the best move, and then shows the right cure.</source>
        <translation>按“下一步”会走出最佳的一步，最后给出正确的修复办法。</translation>
    </message>
    <message>
        <source>This exercise has changed. Your earlier answers are kept for your hand-in.</source>
        <translation>本练习已更改。您之前的答案会保留在提交的作业中。</translation>
    </message>
    <message>
        <source>Once you open the solution, this exercise earns no more points in a hand-in, not with new numbers either.</source>
        <translation>打开解答后，本练习在提交的作业中不再得分，换新数字也不行。</translation>
    </message>
    <message>
        <source>Open the solution</source>
        <translation>打开解答</translation>
    </message>
    <message>
        <source>File unreadable</source>
        <translation>文件无法读取</translation>
    </message>
    <message>
        <source>Not marked: it answers another version of this exercise</source>
        <translation>未评分：作答的是本练习的另一版本</translation>
    </message>
    <message>
        <source>Marked against the version that was answered</source>
        <translation>按作答时的版本评分</translation>
    </message>
    <message>
        <source>Not saved: at least 0, at most %1</source>
        <translation>未保存：最少 0，最多 %1</translation>
    </message>
    <message>
        <source>The first try was a prediction, and costs nothing: the final result counts.</source>
        <translation>首次作答是预测，不扣分：以最终结果为准。</translation>
    </message>
    <message>
        <source>Exercises in a version that this computer does not have: %1. There is no grade until you give points for them.</source>
        <translation>本机没有其对应版本的练习：%1。您为其给分之后才有成绩。</translation>
    </message>
    <message>
        <source>Another number gives other variants (1 by default, random for a test)</source>
        <translation>换一个数字可得到另一批题目（默认为 1，测验则随机）</translation>
    </message>
    <message>
        <source>To write the same test again, add %1. Keep that number from the students.</source>
        <translation>要再次生成同一份测验，请加上 %1。请勿把这个数字告诉学生。</translation>
    </message>
    <message>
        <source>Left out, as their runs cannot be worked out on paper: %1</source>
        <translation>以下练习的模拟无法在纸上算出，因此未列入：%1</translation>
    </message>
    <message>
        <source>Draw the backlog over time, with one line for each row.</source>
        <translation>请画出消息堆积随时间的变化，表中每行画一条线。</translation>
    </message>
    <message>
        <source>%1 is in the list more than once. Add an initial, so that their sheets can be told apart.</source>
        <translation>名单中有不止一位%1。请加上标记，以便区分各自的练习单。</translation>
    </message>
    <message>
        <source>The numbers vary on sheets and with “New numbers”</source>
        <translation>数字在练习单上和点击“换一组数”时会变化</translation>
    </message>
    <message>
        <source>%1 that are broken</source>
        <translation>损坏的%1</translation>
    </message>
    <message>
        <source>Line %1 is left out, as it holds no name.</source>
        <translation>第 %1 行没有姓名，已略过。</translation>
    </message>
    <message>
        <source>Lines %1 are left out, as they hold no name.</source>
        <translation>第 %1 行没有姓名，均已略过。</translation>
    </message>
    <message>
        <source>%1 is open in another program. Close it there and try again, or choose another name.</source>
        <translation>%1 已在另一个程序中打开。请在该程序中关闭它后重试，或换一个名称。</translation>
    </message>
    <message>
        <source>%1 cannot be written: Windows keeps this name for a device. Choose another name.</source>
        <translation>无法写入 %1：这个名称是 Windows 为设备保留的。请换一个名称。</translation>
    </message>
    <message>
        <source>Use these numbers</source>
        <translation>使用这些数字</translation>
    </message>
    <message>
        <source>Sheet 1, as an example:</source>
        <translation>以第 1 份为例：</translation>
    </message>
    <message>
        <source>For a table, each line lists one of its columns, from the top.</source>
        <translation>表格题的答案中，每行对应表中的一列，按从上到下的顺序排列。</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>全班合订</translation>
    </message>
    <message>
        <source>Sheets filled in</source>
        <translation>逐份解答</translation>
    </message>
    <message>
        <source>Other files: %1</source>
        <translation>其他文件：%1</translation>
    </message>
    <message>
        <source>Left out, as they are not hand-ins: %1</source>
        <translation>以下文件不是作业，已跳过：%1</translation>
    </message>
    <message>
        <source>From a spreadsheet, copy the cells or save them as “CSV UTF-8”.</source>
        <translation>如果名单在电子表格里，请复制单元格，或另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>A class list puts names on sheets, and shows who has not handed in.</source>
        <translation>有了班级名单，练习单上会印上姓名，还能看出谁没有提交。</translation>
    </message>
    <message>
        <source>Only the run gives this answer, so it stays off sheets, tests and Moodle. For those, choose one of the first three kinds.</source>
        <translation>这个答案只能由模拟得出，所以不会出现在练习单、测验和 Moodle 中。要用于这些场合，请选择前三种题型之一。</translation>
    </message>
    <message>
        <source>An outage of %1</source>
        <translation>服务中断 %1</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1后：%2</translation>
    </message>
    <message>
        <source>Give %1 to your students. They choose “Open a lesson…” on their start page, or drop the file on the window.</source>
        <translation>请把 %1 发给学生。学生在首页选择“打开课程…”，或把文件拖到窗口中即可。</translation>
    </message>
    <message>
        <source>Exercises that count: %1 of %2</source>
        <translation>计分的题：%1 / %2</translation>
    </message>
    <message>
        <source>Choose a lesson</source>
        <translation>请选择一课</translation>
    </message>
    <message>
        <source>Let the class answer on phones</source>
        <translation>让全班用手机作答</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>→ goes on · Esc leaves</source>
        <translation>→ 继续 · Esc 退出</translation>
    </message>
    <message>
        <source>Space plays · Esc leaves</source>
        <translation>空格键播放 · Esc 退出</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Class lists…</source>
        <translation>班级名单…</translation>
    </message>
    <message>
        <source>Make a lesson or exercise…</source>
        <translation>创建课程或练习…</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>A test starts with a random set, so that no student can print its key.</source>
        <translation>测验默认使用随机批次，这样学生就无法自行打印答案。</translation>
    </message>
    <message>
        <source>%1, in the whole run</source>
        <translation>%1（整次模拟）</translation>
    </message>
    <message>
        <source>Hand-overs to another thread</source>
        <translation>转交给其他线程的次数</translation>
    </message>
    <message>
        <source>Wake-ups for an event</source>
        <translation>因事件而唤醒的次数</translation>
    </message>
    <message>
        <source>Wake-ups to promote a follower</source>
        <translation>为提升追随者而唤醒的次数</translation>
    </message>
    <message>
        <source>Typical latency (median)</source>
        <translation>典型延迟（中位数）</translation>
    </message>
    <message>
        <source>Latency of the slowest 1%</source>
        <translation>最慢 1% 的延迟</translation>
    </message>
    <message>
        <source>In this run, %1 had the shorter typical latency, and %2 the shorter one for the slowest 1%.</source>
        <translation>这一次，按典型延迟看，“%1”更快；按最慢的 1% 看，“%2”更快。</translation>
    </message>
    <message>
        <source>The latency runs from an arrival until a free taxi starts. It was measured on real threads, for the arrivals that found a taxi free: %1. It varies, so measure again.</source>
        <translation>延迟指从到达起至空闲出租车出发为止的时间，用真实线程测得，只统计到达时有空车的情况（共 %1 次）。结果会有波动，请再测一次。</translation>
    </message>
    <message>
        <source>%1: fewer</source>
        <translation>%1：减少</translation>
    </message>
    <message>
        <source>Open in a PDF viewer</source>
        <translation>在 PDF 阅读器中打开</translation>
    </message>
    <message>
        <source>Back to where you were</source>
        <translation>返回之前的位置</translation>
    </message>
    <message>
        <source>Manual for teachers</source>
        <translation>教师手册</translation>
    </message>
    <message>
        <source>If no viewer opens, save the PDF instead.</source>
        <translation>如果阅读器没有打开，请改为保存 PDF。</translation>
    </message>
    <message>
        <source>No PDF viewer was found. Save the PDF instead.</source>
        <translation>找不到 PDF 阅读器。请改为保存 PDF。</translation>
    </message>
    <message>
        <source>waits; moves an order to the processing list</source>
        <translation>等待，再把订单移入处理中列表</translation>
    </message>
    <message>
        <source>Where Redis is not installed, QueueLab uses a stand-in of its own.</source>
        <translation>没有安装 Redis 时，会改用 QueueLab 自带的 Redis 替身。</translation>
    </message>
    <message>
        <source>Stand-in, not a real Redis</source>
        <translation>替身，不是真正的 Redis</translation>
    </message>
    <message>
        <source>On Windows, QueueLab cannot use a Unix socket. Write the address as %1.</source>
        <translation>在 Windows 上，QueueLab 无法使用 Unix 套接字。请把地址写成 %1。</translation>
    </message>
    <message>
        <source>%1 is set to “%2”. Set it to %3 or %4, or remove it.</source>
        <translation>%1 的值是“%2”。请把它设为 %3 或 %4，或者删除它。</translation>
    </message>
    <message>
        <source>There is no Redis for Windows, so host the class from a Linux computer. Students can join it from Windows.</source>
        <translation>Windows 上没有 Redis，请在 Linux 电脑上开设课堂。学生可以从 Windows 加入。</translation>
    </message>
    <message>
        <source>This server is QueueLab&apos;s stand-in, not a real Redis.</source>
        <translation>这个服务器是 QueueLab 自带的替身，不是真正的 Redis。</translation>
    </message>
    <message>
        <source>Run on the stand-in</source>
        <translation>替身运行</translation>
    </message>
    <message>
        <source>Theme and text size</source>
        <translation>主题和文字大小</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1</translation>
    </message>
    <message>
        <source>The Redis class cannot start</source>
        <translation>无法开设 Redis 课堂</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>Orders are paused</source>
        <translation>订单已暂停</translation>
    </message>
    <message>
        <source>No orders yet. Press Play to send them at the rate under “Orders / min”.</source>
        <translation>还没有订单。按“播放”后，会以“订单 / 分钟”设定的速率发送订单。</translation>
    </message>
    <message>
        <source>Tick the exercises that count. Guesses at what a run will show earn no points, and are not listed.</source>
        <translation>请勾选要计分的题。单纯猜测模拟结果的题不计分，因此没有列出。</translation>
    </message>
    <message>
        <source>Print “%1”, on one side or both. The answers are in “%2”. Each sheet is also there as a file of its own.</source>
        <translation>请打印“%1”，单面或双面均可。答案在“%2”中。每份练习单另有单独的文件。</translation>
    </message>
    <message>
        <source>This needs the program Redis on this computer.</source>
        <translation>此功能需要在本机安装 Redis。</translation>
    </message>
    <message>
        <source>Thread: system id %1</source>
        <translation>线程：系统 ID %1</translation>
    </message>
    <message>
        <source>When you run this step, QueueLab starts a server and shows its commands here.</source>
        <translation>运行这一步时，QueueLab 会启动一个服务器，并在这里显示它收到的命令。</translation>
    </message>
    <message>
        <source>Your code is driving the taxis, on real threads and a stand-in for Redis.</source>
        <translation>您的代码正在驱动出租车，用的是真实线程和 Redis 替身。</translation>
    </message>
    <message>
        <source>Invoice service · %1 / min</source>
        <translation>发票服务 · %1 / 分钟</translation>
    </message>
    <message>
        <source>The run is over. Invoices: %1. Longest wait: %2.</source>
        <translation>模拟结束。发票：%1 张。最长等待：%2。</translation>
    </message>
    <message>
        <source>Line %1 only names “%2”. To call it, write “%2()”.</source>
        <translation>第 %1 行只写了“%2”这个名字。要调用它，请写成“%2()”。</translation>
    </message>
    <message>
        <source>Worker %1 becomes the leader.</source>
        <translation>工作线程 %1 成为领导者。</translation>
    </message>
    <message>
        <source>Worker %1 goes to sleep.</source>
        <translation>工作线程 %1 进入休眠。</translation>
    </message>
    <message>
        <source>Worker %1 becomes a follower and sleeps.</source>
        <translation>工作线程 %1 成为追随者并休眠。</translation>
    </message>
    <message>
        <source>%1 finds a ready handle and suspends it.</source>
        <translation>%1 发现一个就绪的句柄，并将其挂起。</translation>
    </message>
    <message>
        <source>%1 finds a ready handle.</source>
        <translation>%1 发现一个就绪的句柄。</translation>
    </message>
    <message>
        <source>%1 resumes the handle and sets out.</source>
        <translation>%1 恢复句柄，然后出发。</translation>
    </message>
    <message>
        <source>%1 sets out.</source>
        <translation>%1 出发。</translation>
    </message>
    <message>
        <source>%1 finds no follower to promote. Now nobody leads.</source>
        <translation>%1 找不到可提升的追随者。现在没有领导者。</translation>
    </message>
    <message>
        <source>Worker %1 promotes worker %2 to leader.</source>
        <translation>工作线程 %1 把工作线程 %2 提升为领导者。</translation>
    </message>
    <message>
        <source>%1 sees that there is a leader, and decides to follow.</source>
        <translation>%1 看到已有领导者，决定做追随者。</translation>
    </message>
    <message>
        <source>Manual for students</source>
        <translation>学生手册</translation>
    </message>
</context>
</TS>
