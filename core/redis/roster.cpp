#include "core/redis/roster.h"

#include "core/model/limits.h"
#include "core/redis/connection.h"

#include <algorithm>

namespace ql::redis {

std::string Roster::text() const {
    return std::to_string(static_cast<int>(mode)) + ' ' + std::to_string(serviceTime.count()) + " :" + states + ' ' +
           label;
}

Roster Roster::from(const std::string& text) { // From another computer, so nothing in it is trusted.
    const QString words = QString::fromStdString(text);
    const int mode = std::clamp(words.section(u' ', 0, 0).toInt(), 0, static_cast<int>(consumeModeNames.size()) - 1);
    const QString label = words.section(u' ', 3).trimmed();
    return {label.isEmpty() ? "?" : excerptOf(label.toStdString(), longestLabel), static_cast<ConsumeMode>(mode),
            std::clamp(Duration{words.section(u' ', 1, 1).toLongLong()}, Duration{}, limits::runLength),
            words.section(u' ', 2, 2).mid(1, limits::workers).toLatin1().toStdString()};
}

void showWaiting(TaxiView& taxi, ConsumeMode mode) {
    taxi.role = roleAt(taxi.line);
    taxi.holdsLead = taxi.role == Role::Leader && mode == ConsumeMode::LeaderFollowers;
    if (!taxi.name.empty() || mode != ConsumeMode::LeaderFollowers) {
        taxi.rank = taxi.line == Line::Select ? 0 : taxi.id;
    }
    if (mode == ConsumeMode::Semaphore && taxi.line == Line::Sleep) {
        taxi.waiting = Waiting::ForPermit;
    } else if (mode != ConsumeMode::LeaderFollowers && taxi.line == Line::Select) {
        taxi.waiting = mode == ConsumeMode::Polling ? Waiting::Polling : Waiting::Blocked;
    }
}

} // namespace ql::redis
