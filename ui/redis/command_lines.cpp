#include "ui/redis/command_lines.h"

#include "core/files/strings.h"
#include "ui/text/text.h"

namespace ql {

namespace {

using CommandPurpose = redis::LoggedCommand::Purpose;

/// What one of the window's own commands amounts to, for this reader.
CommandPurpose taughtPurpose(CommandPurpose purpose, redis::ConsumeMode mode, TaughtCommands taught) {
    using enum CommandPurpose;
    const bool knowsMoves = taught == TaughtCommands::Moves && mode != redis::ConsumeMode::Unacknowledged;
    if (purpose == Claim) {
        purpose = mode == redis::ConsumeMode::Polling ? Poll : WaitAndMove;
    }
    switch (purpose) {
    case Poll:
        return knowsMoves ? Poll : Pop;
    case WaitAndMove:
        return knowsMoves ? WaitAndMove : WaitAndPop;
    case Acknowledge:
    case Settle:
        return knowsMoves ? purpose : Housekeeping;
    default:
        return purpose;
    }
}

/// The name, and what it does. Both are empty for bookkeeping.
std::pair<QString, QString> plainCommandFor(CommandPurpose purpose) {
    using enum CommandPurpose;
    switch (purpose) {
    case Push:
        return {"RPUSH", Text::tr("adds an order at the back")};
    case PushIfRoom:
        return {"RPUSH", Text::tr("adds an order, if there is room")};
    case Poll:
        return {"LMOVE", Text::tr("asks, and does not wait")};
    case Pop:
        return {"LPOP", Text::tr("asks, and does not wait")};
    case WaitAndMove:
        return {"BLMOVE", Text::tr("waits; moves an order to the processing list")};
    case WaitAndPop:
        return {"BLPOP", Text::tr("waits, then takes an order")};
    case Measure:
        return {"LLEN", Text::tr("asks for the size of the list")};
    case Acknowledge:
        return {"LREM", Text::tr("acknowledges a finished order")};
    case Settle:
        return {"LREM", Text::tr("ends the claim of an unfinished order")};
    case PutBack:
        return {"LMOVE", Text::tr("puts an order back in the list")};
    case Acquire:
        return {"acquire", Text::tr("asks for a permit")};
    case Release:
        return {"release", Text::tr("releases a permit")};
    case Claim:
    case Housekeeping:
        break;
    }
    return {};
}

} // namespace

QStringList commandLines(std::span<const redis::LoggedCommand> commands, redis::ConsumeMode mode,
                         TaughtCommands taught) {
    QStringList lines;
    for (const auto& [sent, purpose, raw, isForeign] : commands) {
        const auto [name, effect] = plainCommandFor(isForeign ? purpose : taughtPurpose(purpose, mode, taught));
        const bool isAsSent = name == toQString(sent);
        if (isForeign && !isAsSent) {
            lines << toQString(raw);
        } else if (!name.isEmpty()) {
            lines << (isAsSent ? name : name + otherFormMark) + u'\t' + effect;
        }
    }
    return lines;
}

} // namespace ql
