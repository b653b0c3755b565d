#include "ui/panels/inspector.h"

#include "ui/runs/current_run.h"
#include "ui/runs/transport.h"
#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/screen_reader.h"

#include <QPointer>
#include <QScreen>

namespace ql {

namespace {

/// It keeps its text up to date while the run goes on.
QFrame* makePopup(const CurrentRun& run, QWidget* parent, const QString& title, const std::function<QString()>& body) {
    auto* popup = new QFrame(parent, Qt::Popup);
    popup->setObjectName("inspector");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    parts::setLook(popup, "popup");
    auto* column = parts::layOut<QVBoxLayout>(popup, spacing::large, spacing::medium);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(parts::label("heading", [title] { return title; }));
    QLabel* text = parts::label("", body);
    text->setObjectName("facts");
    column->addWidget(text);
    QObject::connect(&run, &CurrentRun::detailsRefreshed, text, [text, body] { text->setText(body()); });
    return popup;
}

void showNear(QWidget* popup, QPoint point) {
    popup->adjustSize();
    const QRect screen = popup->parentWidget()->screen()->availableGeometry();
    popup->move(std::max(screen.left(), std::min(point.x() - 20, screen.right() - popup->width())),
                std::max(screen.top(), std::min(point.y() + 24, screen.bottom() - popup->height())));
    popup->show();
    parts::announce(*popup->findChild<QLabel*>("facts"));
}

QString lifeText(const std::vector<Event>& life, const Scenario& scenario, const Story& story) {
    QStringList lines;
    for (const Event& event : life) {
        if (const QString sentence = eventText(event, scenario, story); !sentence.isEmpty()) {
            lines << clockText(scenario, event.time) + "   " + sentence;
        }
    }
    constexpr qsizetype mostLines = 20;
    if (lines.size() > mostLines) {
        lines = lines.first(4) + QStringList{"…"} + lines.last(mostLines - 5);
    }
    return lines.join(u'\n');
}

QString stateText(const TaxiView& taxi, const Scenario::Pool& pool, const Story& story) {
    if (taxi.duty == Duty::Crashed) {
        return Text::tr("Crashed, and waiting to restart");
    }
    if (taxi.order) {
        return (story.isDelivery() ? Text::tr("Processing order %1: %2 done") : Text::tr("Processing no. %1: %2 done"))
            .arg(orderName(*taxi.order), percentText(taxi.progress));
    }
    if (taxi.role == Role::Processing || pool.kind == PoolKind::Dispatcher) {
        return Text::tr("%1: %2").arg(roleText(taxi.role, pool.kind), lineText(taxi.line, pool));
    }
    return taxi.role == Role::Leader ? Text::tr("Leader: waits for the next arrival")
                                     : Text::tr("Follower: asleep, number %1 in the rank").arg(taxi.rank);
}

QString taxiFacts(const CurrentRun& run, const Story& story, WorkerId id) {
    const TaxiView* taxi = run.snapshot()->taxi(id);
    if (taxi == nullptr) {
        return story.isRenamed() ? Text::tr("This worker has left.") : Text::tr("This taxi has left.");
    }
    if (run.status().isShared) {
        return taxi->name.empty() ? Text::tr("It runs in this window.")
                                  : Text::tr("It runs in another program: %1").arg(toQString(taxi->name));
    }
    return QStringList{stateText(*taxi, run.snapshot()->scenario->pool, story),
                       Text::tr("Utilisation: %1").arg(percentText(taxi->utilisation)),
                       Text::tr("%1: %2").arg(story.nouns().results, countText(taxi->invoices)),
                       story.isRenamed() ? Text::tr("Thread: system id %1").arg(run.osThreadId(id))
                                         : Text::tr("Thread: taxi-%1, system id %2").arg(id).arg(run.osThreadId(id))}
        .join(u'\n');
}

} // namespace

void inspectOrder(CurrentRun& run, const Story& story, const Order& order, QWidget* parent, QPoint globalPoint) {
    const auto show = [&run, story, order, owner = QPointer(parent), globalPoint](std::vector<Event> life) {
        if (owner == nullptr) {
            return;
        }
        const Scenario& scenario = *run.snapshot()->scenario;
        if (order.id <= scenario.orders.waiting) {
            life.insert(life.begin(), {.order = makeOrder(scenario, order.id, {})});
        }
        const QString title =
            !story.isDelivery()
                ? Text::tr("%1 · no. %2").arg(story.nouns().messages, orderName(order))
                : Text::tr("Order %1 · message %2 · %3")
                      .arg(orderName(order), QString::number(order.id), moneyText(Bill(order.id).total()));
        showNear(makePopup(run, owner, title, [text = lifeText(life, scenario, story)] { return text; }), globalPoint);
    };
    run.command([&](RunSource& source) { return source.tellStory(order.id, show); });
}

void inspectTaxi(const CurrentRun& run, Transport& transport, const Story& story, WorkerId id, QWidget* parent,
                 QPoint globalPoint) {
    QFrame* popup =
        makePopup(run, parent, workerName(id, story), [&run, story, id] { return taxiFacts(run, story, id); });
    auto* buttons = new QHBoxLayout;
    for (const auto& [name, kind] :
         {std::pair{"remove", Command::Kind::RemoveWorker}, {"crash", Command::Kind::CrashWorker}}) {
        const Command command{kind, id};
        QPushButton* button = parts::button(name, [command] { return commandText(command); });
        const TaxiView* taxi = run.snapshot()->taxi(id);
        button->setEnabled(transport.canAct() && taxi != nullptr && taxi->name.empty());
        QObject::connect(button, &QPushButton::clicked, popup, [&transport, popup, command] {
            transport.act(command);
            popup->close();
        });
        buttons->addWidget(button);
    }
    static_cast<QVBoxLayout*>(popup->layout())->addLayout(buttons);
    showNear(popup, globalPoint);
}

} // namespace ql
