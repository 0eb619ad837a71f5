// Joins in Unity's frame, walks along +X, and leaves when it is first hurt.
// Usage: mono Example.exe [HOST:PORT [TOKEN]]
using System;
using System.Linq;
using System.Threading;
using Ghould;

static class Example
{
    static int Main(string[] arguments)
    {
        var options = new Options
        {
            Address = arguments.FirstOrDefault(), Name = "Zoë", Frame = Frame.Unity,
        };
        var request = new Request { Token = arguments.ElementAtOrDefault(1) };
        try
        {
            using (var client = new Client(options, request))
            {
                Play(client);
            }
            return 0;
        }
        catch (GhouldException error)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }

    static void Play(Client client)
    {
        var input = new PlayerInput();
        for (; client.Status != Status.Ended; Thread.Sleep(16))
        {
            Picture picture = client.Update(input);
            if (picture.Entities.Length > 0 && input.Move.X == 0)
            {
                Print($"joined {client.GetSession().LevelName} at alert {picture.AlertLevel}");
                PrintPicture("first", picture);
                input.Move = input.Aim = new Vector(1, 0, 0);
            }
            foreach (GameEvent happened in picture.Events)
            {
                if (happened.Kind == EventKind.Damage && happened.Other == picture.Player)
                {
                    Print($"{client.NameOf(happened.Other)} lost {happened.Amount} health");
                    PrintPicture("last", picture);
                    Print($"{client.GetLinkQuality().SnapshotsPerSecond:F0} snapshots a second");
                    return;
                }
            }
        }
        throw new GhouldException(client.EndReason);
    }

    static void PrintPicture(string heading, Picture picture)
    {
        foreach (Entity one in picture.Entities)
        {
            Print($"{heading}: {one.Type} at {Of(one.Position)}, yaw {one.Yaw:F0}, " +
                  $"playing {one.Clip}");
        }
        foreach (Door door in picture.Doors)
        {
            Print($"{heading}: {(door.IsOpen ? "open" : "shut")} door at {Of(door.Position)}");
        }
    }

    static string Of(Vector at) => FormattableString.Invariant($"{at.X:F1} {at.Y:F1} {at.Z:F1}");

    static void Print(string line) => Console.WriteLine(line);
}
