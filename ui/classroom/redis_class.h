#pragma once

#include "core/redis/servers/class_server.h"
#include "ui/classroom/addresses.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace ql {

class CoursePane;
class DetailPanel;
struct RunParts;

/// Hosts a class on Redis. As a widget, it is the strip that is on show for as long as the server listens.
/// The server outlasts the run on it, so that a look at a lesson throws nobody out.
class RedisClass : public QFrame {
    Q_OBJECT

public:
    RedisClass(RunParts& runs, CoursePane& pane, DetailPanel& details);

    /// Starts the server, or goes back to it.
    [[nodiscard]] QAction* hostAction() const { return host_; }

signals:
    void presentWanted();

private:
    void host();
    void hostOn(const OwnAddress& address);
    void enter();
    void end();
    void refresh();
    void fillMenu(QMenu& menu);
    [[nodiscard]] bool isOnShow() const;
    [[nodiscard]] QString commandLine() const;

    RunParts& runs_;
    CoursePane& pane_;
    DetailPanel& details_;
    std::shared_ptr<redis::ClassServer> server_;
    OwnAddress address_;
    QAction* host_;
    QLabel* door_;
    QLabel* way_;
    QPushButton* back_;
    QPushButton* present_;
};

} // namespace ql
