#include "core/redis/command_log.h"

#include <algorithm>
#include <array>

namespace ql::redis {

namespace {

/// `words` are a command, or a script's arguments. Those of a claim are listed in claim.lua.
LoggedCommand::Purpose purposeOf(std::span<const std::string> words) {
    using Purpose = LoggedCommand::Purpose;
    if (words.front() == "claim") {
        constexpr std::size_t firstToken = 6;
        const Purpose claims = words[4] == "orders" ? Purpose::Claim : Purpose::Housekeeping;
        return words.size() > firstToken ? Purpose::Acknowledge : claims;
    }
    constexpr auto purposes = std::to_array<std::pair<std::string_view, Purpose>>({{"RPUSH", Purpose::Push},
                                                                                   {"push", Purpose::PushIfRoom},
                                                                                   {"LMOVE", Purpose::Poll},
                                                                                   {"BLMOVE", Purpose::WaitAndMove},
                                                                                   {"BLPOP", Purpose::WaitAndPop},
                                                                                   {"LPOP", Purpose::Pop},
                                                                                   {"LLEN", Purpose::Measure},
                                                                                   {"settle", Purpose::Settle},
                                                                                   {"LPUSH", Purpose::PutBack},
                                                                                   {"retry", Purpose::PutBack},
                                                                                   {"resend", Purpose::PutBack},
                                                                                   {"acquire", Purpose::Acquire},
                                                                                   {"release", Purpose::Release}});
    for (const auto& [name, purpose] : purposes) {
        if (name == words.front()) {
            return purpose == Purpose::Settle && words[4] == "return" ? Purpose::PutBack : purpose;
        }
    }
    return Purpose::Housekeeping;
}

LoggedCommand entryFor(const Words& command) {
    constexpr std::size_t mostWords = 7;
    const bool isScript = command.front() == "EVALSHA";
    // A script's keys are the same every time, and would hide what it is asked to do.
    const std::size_t first = isScript ? 3 + std::stoul(command[2]) : 1;
    LoggedCommand logged{isScript ? "" : command.front(), purposeOf(std::span(command).subspan(isScript ? first : 0)),
                         command.front() + (isScript ? ' ' + command[1].substr(0, 6) + " …" : "")};
    for (std::size_t index = first; index < std::min(command.size(), first + mostWords); ++index) {
        logged.raw.append(" ").append(excerptOf(command[index], 28));
    }
    return logged;
}

} // namespace

void CommandLog::note(const Words& command) {
    using Purpose = LoggedCommand::Purpose;
    if (command.front() == "EVALSHA" && command.back() == "verify") {
        return;
    }
    LoggedCommand logged = entryFor(command);
    const bool loadsScript = logged.name == "SCRIPT";
    const std::scoped_lock lock(mutex_);
    if (echoes_) {
        ++(*echoes_)[logged.name];
    }
    // The claim before either has found no order, or no script. It is one fetch with what follows.
    if (logged.purpose == Purpose::WaitAndMove || loadsScript) {
        const auto claim =
            std::ranges::find(commands_.rbegin(), commands_.rend(), Purpose::Claim, &LoggedCommand::purpose);
        if (claim != commands_.rend()) {
            claim->purpose = Purpose::Housekeeping;
        }
    }
    if (!loadsScript) {
        keep(std::move(logged));
    }
}

void CommandLog::expectEchoes() {
    const std::scoped_lock lock(mutex_);
    echoes_.emplace();
}

void CommandLog::noteReported(const Words& command) {
    LoggedCommand logged = entryFor(command);
    logged.isForeign = true;
    const std::scoped_lock lock(mutex_);
    if (echoes_ && echoes_->contains(logged.name) && echoes_->at(logged.name) > 0) {
        --echoes_->at(logged.name);
    } else {
        keep(std::move(logged));
    }
}

void CommandLog::keep(LoggedCommand command) {
    constexpr std::size_t mostCommands = 100;
    commands_.push_back(std::move(command));
    if (commands_.size() > mostCommands) {
        commands_.pop_front();
    }
}

void CommandLog::clear() {
    const std::scoped_lock lock(mutex_);
    commands_.clear();
}

std::vector<LoggedCommand> CommandLog::commands() {
    const std::scoped_lock lock(mutex_);
    return {commands_.begin(), commands_.end()};
}

} // namespace ql::redis
