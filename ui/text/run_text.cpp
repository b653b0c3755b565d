#include "ui/text/run_text.h"

#include "core/redis/error.h"
#include "ui/text/problem_text.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"

#include <system_error>

namespace ql {

QString refusalText(Refusal refusal) {
    switch (refusal) {
    case Refusal::FollowsRealClock:
        return Text::tr("A run on Redis follows the real clock. It cannot be stepped or rewound.");
    case Refusal::KeepsNoHistory:
        return Text::tr("A Redis server keeps no history, so this order has no story to show.");
    case Refusal::ShowsItsPast:
        return Text::tr("A live run cannot be changed in the past. Press Play to return to the present.");
    case Refusal::MovesAreChosen:
        return Text::tr("Here you are the scheduler. Choose each move in the lesson.");
    case Refusal::AwaitsAProgram:
        return Text::tr("These taxis wait for your code. Write it, and press Check.");
    case Refusal::IsAProgram:
        return Text::tr("Here your code drives the taxis. Change it, and press Check or Run.");
    case Refusal::FollowsATable:
        return Text::tr("Here the stage plays the table, row by row.");
    case Refusal::OutOfTime:
        return Text::tr("This run's time is up. Go back on the timeline to change something.");
    case Refusal::TooManyOrders:
        return Text::tr("The run goes no further: it holds as many orders as the window keeps in memory. "
                        "Try fewer orders or more workers.");
    case Refusal::HasFailed:
        return Text::tr("Press Play to start.");
    case Refusal::NoEventAhead:
        return Text::tr("No such event lies ahead.");
    case Refusal::NoEventBefore:
        break;
    }
    return Text::tr("There was no such event before this.");
}

QString failureText(const std::exception_ptr& failure) {
    const auto unforeseen = [](const char* what) {
        return Text::tr("An error occurred: %1.").arg(QString::fromUtf8(what));
    };
    try {
        std::rethrow_exception(failure);
    } catch (const InputError& error) {
        return problemText({}, error.problem());
    } catch (const WriteError& error) {
        return problemText(error);
    } catch (const redis::Error& error) {
        return troubleText(error.trouble());
    } catch (const std::bad_alloc&) {
        return Text::tr("The computer has run out of memory.");
    } catch (const std::system_error& error) {
        return error.code() == std::errc::resource_unavailable_try_again
                   ? Text::tr("The system cannot start any more threads.")
                   : unforeseen(error.what());
    } catch (const std::exception& error) {
        return unforeseen(error.what());
    } catch (...) {
        return unforeseen("?");
    }
}

} // namespace ql
