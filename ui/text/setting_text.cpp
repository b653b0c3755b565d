#include "ui/text/setting_text.h"

#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <map>

namespace ql {

SettingText settingText(const Setting& setting) {
    const std::map<std::string_view, SettingText> texts{
        {"seed", {Text::tr("Seed"), Text::tr("The same seed gives the same chance events every time.")}},
        {"starts_at", {Text::tr("Start time"), Text::tr("What the clock shows when the run begins.")}},
        {"minutes",
         {Text::tr("Length in minutes"),
          Text::tr("The run stops after this many minutes."),
          {Text::tr("until all is done")}}},
        {"orders.per_minute",
         {Text::tr("Orders a minute"),
          Text::tr("One steady rate, or one number for each minute and no orders after that."),
          {Text::tr("steady"), Text::tr("minute by minute")}}},
        {"orders.spacing",
         {Text::tr("Spacing"),
          Text::tr("How the orders are spread over their minute."),
          {Text::tr("even"), Text::tr("all at once"), Text::tr("random")}}},
        {"orders.waiting",
         {Text::tr("Waiting at the start"), Text::tr("Orders that are in the queue before the run begins.")}},
        {"orders.broken",
         {Text::tr("Broken orders"), Text::tr("The share of orders with no number. They fail every time.")}},
        {"orders.gates",
         {Text::tr("Gates"),
          Text::tr("Sources of orders. Each is a handle with a line of its own, and the leader serves them in turn.")}},
        {"orders.first_gate",
         {Text::tr("Share of the first gate"),
          Text::tr("Makes one gate busier or quieter than the others."),
          {Text::tr("all alike")}}},
        {"pool.kind",
         {Text::tr("Kind of pool"),
          Text::tr("A dispatcher is an extra thread that takes each order and hands it to a worker."),
          {Text::tr("Leader/Followers"), Text::tr("Dispatcher")}}},
        {"pool.rank",
         {Text::tr("Rank"),
          Text::tr("Which sleeping taxi is woken next."),
          {Text::tr("first in, first out"), Text::tr("last in, first out")}}},
        {"workers.count", {Text::tr("Workers"), Text::tr("Each worker is a thread, drawn as a taxi.")}},
        {"workers.per_minute",
         {Text::tr("Invoices a minute per worker"), Text::tr("At 15 a minute, one invoice takes 4 seconds.")}},
        {"workers.timing",
         {Text::tr("Time per invoice"),
          Text::tr("Random times have the same mean: many are short, a few are long."),
          {Text::tr("fixed"), Text::tr("random")}}},
        {"workers.failure",
         {Text::tr("Failed attempts"),
          Text::tr("The chance that one attempt at a sound order fails. A retry can cure this.")}},
        {"workers.crash",
         {Text::tr("Crashes"), Text::tr("The chance that a worker crashes in the middle of an attempt.")}},
        {"workers.restart_after_s", {Text::tr("Restart after"), Text::tr("How long a crashed worker is away.")}},
        {"workers.idempotent",
         {Text::tr("Idempotent consumer"),
          Text::tr("Recognises an order that is delivered twice, and bills it only once.")}},
        {"queue.enabled",
         {Text::tr("Use a queue"), Text::tr("With no queue, the app calls the invoice service directly and waits.")}},
        {"queue.timeout_s",
         {Text::tr("Timeout with no queue"), Text::tr("How long a guest waits for a free worker before giving up.")}},
        {"queue.capacity",
         {Text::tr("Capacity"), Text::tr("The most orders that can wait in the queue."), {Text::tr("unlimited")}}},
        {"queue.when_full",
         {Text::tr("When the queue is full"),
          Text::tr("What happens to a new order when there is no room."),
          {Text::tr("refuse it"), Text::tr("make the app wait"), Text::tr("drop the oldest")}}},
        {"queue.retention_s",
         {Text::tr("Retention"),
          Text::tr("An order that has waited this long in the queue expires. A day has 86,400 seconds."),
          {Text::tr("unlimited")}}},
        {"queue.attempts",
         {Text::tr("Attempts"),
          Text::tr("All tries, the first included. After the last one, the order is a dead letter.")}},
        {"queue.retry_after_s",
         {Text::tr("Retry after"), Text::tr("How long a failed order waits before its second attempt.")}},
        {"queue.backoff",
         {Text::tr("Later retry delays"),
          Text::tr("Doubling gives a struggling service more and more time to recover."),
          {Text::tr("doubling"), Text::tr("fixed")}}},
        {"queue.jitter",
         {Text::tr("Jitter"),
          Text::tr("Varies each delay by chance, so that orders which failed together do not return together.")}},
        {"queue.acknowledgements",
         {Text::tr("Acknowledgements"),
          Text::tr("The queue keeps an order until its worker confirms it. Without this, a crash loses the order.")}},
        {"queue.lease_s",
         {Text::tr("Lease"), Text::tr("How long after a crash the queue gives the order to another worker.")}},
        {"queue.duplicates",
         {Text::tr("Duplicate deliveries"), Text::tr("The chance that a finished order is delivered once more.")}},
        {"queue.reorder",
         {Text::tr("Reordering"), Text::tr("The chance that a waiting order is overtaken by the next one.")}},
    };
    return texts.at(setting.key);
}

QString sectionText(std::string_view section) {
    if (section == "orders") {
        return Text::tr("Orders");
    }
    if (section == "workers") {
        return Text::tr("Workers");
    }
    if (section == "pool") {
        return Text::tr("Thread pool");
    }
    return section == "queue" ? Text::tr("Queue") : Text::tr("General");
}

QString metricLabel(Metric metric) {
    const std::array<QString, metricCount> labels{
        Text::tr("Mean wait"), Text::tr("Longest wait"), Text::tr("Peak backlog"), Text::tr("Empty after"),
        Text::tr("Done"),      Text::tr("Dead letters"), Text::tr("Expired"),      Text::tr("Rejected"),
        Text::tr("Lost"),      Text::tr("Backlog"),      Text::tr("Billed twice"), Text::tr("Still waiting")};
    return labels[static_cast<std::size_t>(metric)];
}

QString metricText(Metric metric, std::optional<double> value) {
    if (!value) {
        return Text::tr("not empty");
    }
    return isTime(metric) ? durationText(fromSeconds(*value)) : numberText(*value, 1);
}

QString metricText(Metric metric, const Totals& totals) {
    return atLeastIf(isLowerBound(metric, totals), metricText(metric, valueOf(metric, totals)));
}

QString meanWaitText(const MinuteRow& minute) {
    const Waits& waits = minute.waits;
    return waits.count == 0 ? QStringLiteral("–")
                            : atLeastIf(waits.stillWaiting > 0, durationText(fromSeconds(waits.meanSeconds())));
}

} // namespace ql
