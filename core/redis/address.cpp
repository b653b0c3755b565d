#include "core/redis/address.h"

#include "core/os/sockets.h"
#include "core/redis/error.h"

#include <QRegularExpression>
#include <QUrl>

namespace ql::redis {

std::string Address::shown() const {
    const std::string login =
        user.empty() ? "" : QByteArray::fromStdString(user).toPercentEncoding().toStdString() + '@';
    if (!socket.empty()) {
        return "unix://" + login + QByteArray::fromStdString(socket).toPercentEncoding("/").toStdString();
    }
    const std::string name = host.find(':') == std::string::npos ? host : '[' + host + ']';
    return "redis://" + login + name + ':' + std::to_string(port) +
           (database == 0 ? "" : '/' + std::to_string(database));
}

QString Address::secretUrl() const {
    QString url = QString::fromStdString(shown());
    if (!password.empty()) {
        const QString secret = u':' + QString::fromLatin1(QByteArray::fromStdString(password).toPercentEncoding());
        user.empty() ? url.insert(url.indexOf(u"//") + 2, secret + u'@') : url.insert(url.indexOf(u'@'), secret);
    }
    return url;
}

Address parseAddress(const QString& url, const QString& queue, const QString& password) {
    // Nothing that would end the key's tag or act as a pattern in an ACL.
    static const QRegularExpression queueName(R"(\A[\p{L}\p{N}_.-]{1,64}\z)");
    static const QRegularExpression databasePath(R"(\A(/\d{0,5})?\z)");
    constexpr std::size_t longestSocketPath = 103; // hiredis would cut a longer one silently.
    if (!queueName.match(queue).hasMatch()) {
        throw Error({Trouble::Kind::BadName});
    }
    const QUrl parts(url.trimmed());
    Address address;
    address.queue = queue.normalized(QString::NormalizationForm_C).toStdString();
    address.user = parts.userName(QUrl::FullyDecoded).toStdString();
    address.password = (parts.password().isEmpty() ? password : parts.password(QUrl::FullyDecoded)).toStdString();

    bool isSound = parts.isValid() && !parts.hasQuery() && !parts.hasFragment();
    if (parts.scheme() == u"unix") {
        if (!os::hasUnixSockets) {
            throw Error({Trouble::Kind::NoUnixSockets});
        }
        address.socket = parts.path(QUrl::FullyDecoded).toStdString();
        isSound = isSound && parts.host().isEmpty() && address.socket.starts_with('/') &&
                  address.socket.size() <= longestSocketPath;
    } else {
        address.host = parts.host(QUrl::FullyEncoded).toStdString();
        address.port = parts.port(address.port);
        address.database = parts.path().mid(1).toInt();
        isSound = isSound && parts.scheme() == u"redis" && !address.host.empty() &&
                  databasePath.match(parts.path()).hasMatch();
    }
    if (!isSound) {
        throw Error({Trouble::Kind::BadUrl}); // Without the URL, which may hold a password.
    }
    return address;
}

} // namespace ql::redis
