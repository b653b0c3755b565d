#include "ui/classroom/redis_class.h"

#include "core/files/strings.h"
#include "ui/classroom/network_menu.h"
#include "ui/course/course_pane.h"
#include "ui/panels/detail_panel.h"
#include "ui/redis/join_dialog.h"
#include "ui/runs/run_parts.h"
#include "ui/text/language.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace ql {

namespace {

/// The first needs no typing, and they are the same each time for whoever sets up a firewall.
std::vector<int> redisClassPorts() {
    const int given = qEnvironmentVariableIntValue("QUEUELAB_CLASS_REDIS_PORT");
    return given != 0 ? std::vector{given} : std::vector{6379, 6380, 6381, 6382};
}

} // namespace

RedisClass::RedisClass(RunParts& runs, CoursePane& pane, DetailPanel& details)
    : runs_(runs), pane_(pane), details_(details),
      host_(parts::action(this, "hostRedis", [] { return Text::tr("Host a Redis class"); })),
      door_(parts::paragraph("heading")), way_(parts::paragraph("small")),
      back_(parts::button(
          "backToClass", [] { return Text::tr("Back to the class"); }, "primary")),
      present_(parts::button("presentClass", [] { return Text::tr("Present"); })) {
    setObjectName("redisClass");
    parts::setLook(this, "bar");
    door_->setObjectName("classDoor");
    door_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* more = parts::menuButton("redisClassMenu");
    auto* words = parts::layOut<QVBoxLayout>(nullptr, 0, 0);
    words->addWidget(door_);
    words->addWidget(way_);
    auto* row = parts::layOut<QHBoxLayout>(this, 0, spacing::small);
    row->setContentsMargins(spacing::large, 3, spacing::medium, 3);
    row->addLayout(words, 1);
    for (QPushButton* button : {back_, present_, more}) {
        row->addWidget(button);
    }
    connect(host_, &QAction::triggered, this, &RedisClass::host);
    connect(back_, &QPushButton::clicked, this, &RedisClass::enter);
    connect(present_, &QPushButton::clicked, this, [this] {
        details_.showDetail(Detail::Class);
        emit presentWanted();
    });
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(*more->menu()); });
    connect(&runs.run, &CurrentRun::loaded, this, &RedisClass::refresh);
    onLanguage(this, [this, more] {
        more->setText(Text::tr("Class"));
        refresh();
    });
}

void RedisClass::host() {
    if (server_) {
        enter();
    } else if (const QList<OwnAddress> addresses = ownAddresses(); !addresses.isEmpty()) {
        hostOn(addresses.front());
    } else {
        parts::tell(window(), Text::tr("The Redis class cannot start"), Text::tr("This computer is on no network."));
    }
}

void RedisClass::hostOn(const OwnAddress& address) {
    const std::vector<int> ports = redisClassPorts();
    std::shared_ptr<redis::ClassServer> started;
    try {
        started = std::make_shared<redis::ClassServer>(address.text, ports);
    } catch (const redis::Error& error) {
        parts::tell(window(), Text::tr("The Redis class cannot start"), troubleText(error.trouble()));
        return;
    }
    server_ = std::move(started);
    address_ = address;
    if (const int port = server_->students().port; port != ports.front()) {
        emit runs_.run.notice(Text::tr("Port %1 is taken, so the class has port %2.").arg(ports.front()).arg(port));
    }
    enter();
}

void RedisClass::enter() {
    if (!isOnShow()) {
        pane_.showStartPage();
        pane_.hide(); // The names need its room.
        runs_.launcher.useRedis(
            {.address = server_->teacher(), .label = Text::tr("Teacher").toStdString(), .hosted = server_});
    }
    details_.showDetail(Detail::Class);
}

void RedisClass::end() {
    if (isOnShow()) {
        runs_.launcher.setKind(RunKind::Repeatable);
    }
    server_.reset();
    refresh();
}

bool RedisClass::isOnShow() const {
    return server_ && runs_.launcher.redis() != nullptr && runs_.launcher.redis()->hosted() == server_.get();
}

QString RedisClass::commandLine() const {
    return QString("QUEUELAB_REDIS_PASSWORD=%1 queuelab redis work --redis redis://%2 --per-minute 15 --label Anna")
        .arg(toQString(server_->students().password), joinAddressText(server_->students()));
}

void RedisClass::refresh() {
    setHidden(!server_);
    if (server_) {
        door_->setText(Text::tr("Join at %1 with the password %2")
                           .arg(joinAddressText(server_->students()), toQString(server_->students().password)));
        way_->setText(address_.isLoopback() ? Text::tr("This computer only") + " · " + joinWayText() : joinWayText());
        back_->setHidden(isOnShow());
        present_->setVisible(isOnShow());
    }
}

void RedisClass::fillMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(Text::tr("Copy the command for a terminal"), this,
                   [this] { QGuiApplication::clipboard()->setText(commandLine()); })
        ->setObjectName("copyJoinCommand");
    addNetworkChoices(menu, address_, [this](const OwnAddress& address) { hostOn(address); });
    menu.addSeparator();
    menu.addAction(Text::tr("End the class"), this, &RedisClass::end)->setObjectName("endRedisClass");
}

} // namespace ql
