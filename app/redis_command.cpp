#include "app/redis_options.h"
#include "core/os/stop_signal.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <iostream>

namespace ql::cli {

namespace {

class Tally final : public EventSink {
public:
    void record(const Event& event) override {
        if (event.kind == EventKind::Done || event.kind == EventKind::Dead) {
            ++(event.kind == EventKind::Done ? done : dead);
        }
    }

    std::atomic<Count> done = 0;
    std::atomic<Count> dead = 0;
};

class RedisCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("redis", Text::tr("Use a queue on a Redis server").toStdString());
        command->require_subcommand(1);
        const auto add = [&](const char* name, Verb verb, const QString& help) -> Parser& {
            Parser& parser = *command->add_subcommand(name, help.toStdString());
            parser.get_help_ptr()->group(Text::tr("Options").toStdString());
            parser.callback([this, verb] { verb_ = verb; });
            redis_.declare(parser, RedisOptions::Server::UrlOnly);
            return parser;
        };
        Parser& push = add("push", &RedisCommand::push, Text::tr("Add orders, and print the new size"));
        push.add_option("TEXT", texts_, Text::tr("An order. Its first number is the order number").toStdString())
            ->required()
            ->type_name("");
        addText(push, "--capacity", capacity_, "N", Text::tr("Refuse if the queue would hold more than this"));
        addText(add("pop", &RedisCommand::pop, Text::tr("Take the first order for good, and print it")), "--wait",
                wait_, "SECONDS", Text::tr("Block this long if the queue is empty. 0 is for ever"));
        add("size", &RedisCommand::size, Text::tr("Print how many orders are waiting"));
        declareWork(add("work", &RedisCommand::work, Text::tr("Run workers, until Ctrl+C")));
        return command;
    }

    [[nodiscard]] Needs needs() const override { return invoices_.empty() ? Needs::Core : Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        redis::Queue queue(redis_.address());
        (this->*verb_)(queue);
        return 0;
    }

private:
    using Verb = void (RedisCommand::*)(redis::Queue&);

    void declareWork(Parser& command) {
        addText(command, "--workers", workers_, "N", Text::tr("How many threads (1 by default)"));
        addText(command, "--per-minute", rate_, "N",
                Text::tr("Invoices a minute for each worker. By default, as many as it can"));
        redis_.declareMode(command, redis::ConsumeMode::Blocking); // The fastest of the reliable ones.
        addText(command, "--invoices", invoices_, "DIR", Text::tr("Write a PDF for each invoice into this folder"));
        addText(command, "--lease", lease_, "SECONDS",
                Text::tr("How soon a dead worker's order returns (30 by default)"));
        addText(command, "--retry-after", retryAfter_, "SECONDS",
                Text::tr("The delay before a second attempt (5 by default)"));
        addText(command, "--label", label_, "TEXT", Text::tr("The taxis' name on a stage. By default, the computer's"));
        command.add_flag("--until-empty", endsWhenEmpty_, Text::tr("End once every order is finished").toStdString())
            ->group(Text::tr("Options").toStdString());
    }

    void push(redis::Queue& queue) {
        std::optional<Count> capacity;
        if (!capacity_.empty()) {
            capacity = std::llround(numberOption("--capacity", capacity_, {ValueKind::Whole, 1, limits::orders}));
        }
        std::cout << queue.push(texts_, capacity) << '\n';
    }

    void pop(redis::Queue& queue) {
        constexpr Duration longestBlock = std::chrono::seconds{4}; // So that a frozen server is noticed.
        Duration left = wait_.empty() ? Duration{} : fromSeconds(numberOption("--wait", wait_, domains::moment));
        left = !wait_.empty() && left == Duration{} ? never : left;
        std::optional<std::string> text = queue.pop();
        for (; !text && left > Duration{}; left -= longestBlock) {
            text = queue.blockingPop(std::min(left, longestBlock));
        }
        if (!text) {
            throw std::runtime_error(Text::tr("The queue is empty.").toStdString());
        }
        std::cout << *text << '\n';
    }

    void size(redis::Queue& queue) { std::cout << queue.size() << '\n'; }

    void work(redis::Queue& queue) {
        Scenario rules;
        rules.workers.count = std::llround(numberOption("--workers", workers_, {ValueKind::Whole, 1, limits::workers}));
        if (!rate_.empty()) {
            findSetting("workers.per_minute")->set(rules, numberOption("--per-minute", rate_, domains::workerRate));
        }
        rules.queue.lease = fromSeconds(numberOption("--lease", lease_, {ValueKind::Seconds, 0.1, 86'400}));
        rules.queue.retryAfter =
            fromSeconds(numberOption("--retry-after", retryAfter_, {ValueKind::Seconds, 0, 86'400}));
        const auto invoices = redis_.invoiceFolder(invoices_);
        Tally tally;
        redis::ConsumerSetup setup = redis_.consumer(invoices.get());
        setup.rules = rules;
        setup.takesModelledTime = !rate_.empty();
        setup.label = label_.empty() ? setup.label : label_;
        setup.listener = &tally;

        queue.size(); // A wrong address or password ends the command. Only later trouble is sat out.
        os::catchStopSignals();
        supervise(*std::make_unique<redis::Consumer>(std::move(setup)), queue);
        printMessage(Text::tr("Invoices: %1. Dead letters: %2.").arg(countText(tally.done), countText(tally.dead)));
    }

    void supervise(redis::Consumer& consumer, redis::Queue& queue) const {
        TroubleReporter reporter;
        while (!os::isAskedToStop()) {
            consumer.rethrowFailure();
            const std::optional<redis::Trouble> trouble = consumer.trouble();
            try {
                if (endsWhenEmpty_ && !trouble && queue.unfinished() == 0) {
                    return;
                }
                reporter.note(trouble);
            } catch (const redis::Error& error) {
                reporter.note(error.trouble());
            }
            std::this_thread::sleep_for(std::chrono::milliseconds{endsWhenEmpty_ ? 20 : 100});
        }
    }

    Verb verb_ = nullptr;
    RedisOptions redis_;
    redis::Words texts_;
    std::string capacity_;
    std::string wait_;
    std::string workers_ = "1";
    std::string rate_;
    std::string invoices_;
    std::string lease_ = "30";
    std::string retryAfter_ = "5";
    std::string label_;
    bool endsWhenEmpty_ = false;
};

} // namespace

std::unique_ptr<Subcommand> redisCommand() {
    return std::make_unique<RedisCommand>();
}

} // namespace ql::cli
